import os
import tempfile

os.environ["FIELDSHEET_DATA_DIR"] = tempfile.mkdtemp(prefix="fieldsheet-tests-")
os.environ["FIELDSHEET_SECRET_KEY"] = "only-for-tests"

from fieldsheet.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
