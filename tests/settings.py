import atexit
import os
import shutil
import tempfile

_data = os.environ["FIELDSHEET_DATA_DIR"] = tempfile.mkdtemp(prefix="fieldsheet-tests-")
atexit.register(shutil.rmtree, _data, ignore_errors=True)
os.environ.pop("FIELDSHEET_URL", None)
os.environ.pop("FIELDSHEET_SECRET_KEY", None)

from fieldsheet.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Each test client loads the middleware anew, and listing every static file was half of a test's time.
WHITENOISE_AUTOREFRESH = True
