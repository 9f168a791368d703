"""Django's settings, from the environment and the data folder."""

import hashlib
from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from fieldsheet import assets, environment, installed

# A wheel carries the templates and static files inside the package; a checkout has them beside it.
_package = Path(__file__).resolve().parent
BASE_DIR = _package if (_package / "templates").is_dir() else _package.parent

PUBLIC_URL = environment.public_url()
REMOTE_URL = environment.remote_url()
DATA_DIR = environment.data_folder()
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
# `fieldsheet serve` hands these two options to its workers.
DEMO = bool(environment.setting("_FIELDSHEET_DEMO"))
LISTEN_HOST = environment.setting("_FIELDSHEET_HOST") or "0.0.0.0"
# For tests: what is meant for Discord goes to this port on loopback.
DISCORD_STAND_IN_PORT = int(environment.setting("_FIELDSHEET_DISCORD_PORT") or 0)

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

GAMES = installed.GAMES
INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
    "campaigns",
    "sheets",
    "rolls",
    "screens",
]
MIDDLEWARE = [
    "fieldsheet.assets.StaticFilesMiddleware",  # first, since the headers below are for pages
    "django.middleware.security.SecurityMiddleware",
    "fieldsheet.compression.GZipMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaigns.middleware.SignInMiddleware",
    "campaigns.middleware.RefusalMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
]
ROOT_URLCONF = "fieldsheet.urls"
_loaders = ["fieldsheet.template_loader.Loader", "django.template.loaders.app_directories.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "loaders": [
                ("template_partials.loader.Loader", [("django.template.loaders.cached.Loader", _loaders)])
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "campaigns.templatetags.table",
                "games.percentile.filters",
            ],
        },
    }
]
STATIC_URL = f"/static/{assets.fingerprint(BASE_DIR / 'static')}/"
STATICFILES_DIRS = [BASE_DIR / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
DATA_UPLOAD_MAX_MEMORY_SIZE = 12 * 2**20
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2500  # a form may have one for each of a campaign's characters

AUTH_USER_MODEL = "campaigns.User"
AUTHENTICATION_BACKENDS = ["campaigns.sign_ins.Backend"]
SESSION_ENGINE = "campaigns.sign_ins"
LOGIN_URL = "sign-in"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# Cookies ignore ports, so two installs on one machine would sign each other out if they shared names.
_install = hashlib.sha256(f"cookie names {SECRET_KEY}".encode()).hexdigest()[:8]
SESSION_COOKIE_NAME = f"fieldsheet-{_install}"
CSRF_COOKIE_NAME = f"fieldsheet-{_install}-csrf"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
SESSION_COOKIE_AGE = 365 * 24 * 3600
CSRF_FAILURE_VIEW = "campaigns.views.errors.stale_form"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# A laptop answers to whatever name the network gives it; a public server has one name.
ALLOWED_HOSTS = ["*"]
if PUBLIC_URL:
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    ALLOWED_HOSTS = [split_domain_port(SECURE_SSL_HOST)[0], "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if REMOTE_URL:
    CSRF_TRUSTED_ORIGINS = [REMOTE_URL]
if REMOTE_URL.startswith("https:"):
    MIDDLEWARE.insert(1, "fieldsheet.tunnel.TunnelMiddleware")
if PUBLIC_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # HSTS for subdomains, and preloading, would bind other sites under the host's domain.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # on plain HTTP, browsers ignore it and log an error

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"without_paths": {"()": "fieldsheet.logs.WithoutPaths"}},
    "formatters": {"dated": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "filters": ["without_paths"], "formatter": "dated"}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}, "django.request": {"level": "ERROR"}},
}
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("fr", "Français")]
LOCALE_PATHS = [BASE_DIR / "locale"]
LANGUAGE_COOKIE_NAME = "fieldsheet-language"
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
TIME_ZONE = "UTC"
