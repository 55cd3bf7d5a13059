"""Django's settings. Operators change them through the environment: see docs/settings.md."""

from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from freecell_site import data_dir, logs, service_settings, static_files
from freecell_site.environment import read_environment

_given = read_environment()

FREECELL_ALLOWED_HOSTS = _given.FREECELL_ALLOWED_HOSTS
FREECELL_DATA_DIR = _given.FREECELL_DATA_DIR.expanduser().absolute()
FREECELL_LIMITS = _given.limits
FREECELL_METRICS_TOKEN = _given.FREECELL_METRICS_TOKEN
FREECELL_PUBLIC_LISTS = _given.FREECELL_PUBLIC_LISTS
FREECELL_PUBLIC_URL = _given.FREECELL_PUBLIC_URL
FREECELL_RATE_LIMITS = _given.FREECELL_RATE_LIMITS
FREECELL_TRUSTED_PROXIES = _given.FREECELL_TRUSTED_PROXIES
FREECELL_LAN_URL = _given.FREECELL_LAN_URL or ""
FREECELL_FIND_LAN_URL = _given.FREECELL_LAN_URL is None
FREECELL_TUNNEL_URL = ""  # `serve --share` sets it for as long as its tunnel is open.
REDIS_URL = _given.REDIS_URL
REDIS_PREFIX = _given.FREECELL_REDIS_PREFIX

DEBUG = _given.FREECELL_DEBUG
SECRET_KEY = data_dir.prepare(FREECELL_DATA_DIR, _given.FREECELL_SECRET_KEY)

INSTALLED_APPS = [
    "freecell_site",
    "games",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
]
MIDDLEWARE = [
    "freecell_site.middleware.transport.keep_operators_pages_off_the_tunnel",
    "freecell_site.middleware.health_and_metrics.probes",
    "freecell_site.middleware.transport.keep_on_https",
    "django.middleware.security.SecurityMiddleware",
    "freecell_site.middleware.compression.CompressionMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "games.web.language.LanguageMiddleware",
    "games.web.middleware.ErrorMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "games.web.identity.IdentityMiddleware",
]
ROOT_URLCONF = "freecell_site.urls"
ASGI_APPLICATION = "freecell_site.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [static_files.ROOT / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["games.templatetags.language"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
# The cache holds only parts of templates, whose edits must show at once while debugging.
_CACHE = "dummy.DummyCache" if DEBUG else "locmem.LocMemCache"
CACHES = {"default": {"BACKEND": f"django.core.cache.backends.{_CACHE}"}}
STATIC_URL = "/static/" if DEBUG else f"/static/{static_files.version()}/"

DATABASES = {
    "default": service_settings.postgres_database(_given.DATABASE_URL)
    if _given.DATABASE_URL
    else service_settings.sqlite_database(FREECELL_DATA_DIR)
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS = {"default": service_settings.channel_layer(REDIS_URL, REDIS_PREFIX)}

TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
# Each is named in itself, for a reader who cannot read the page's language.
LANGUAGES = [
    ("en", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("zh-hans", "简体中文"),
]
LANGUAGE_COOKIE_AGE = 400 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"

# Room for an imported file and the form around it.
DATA_UPLOAD_MAX_MEMORY_SIZE = FREECELL_LIMITS.import_bytes + FREECELL_LIMITS.request_bytes

# Unless the operator names some, friends may reach this machine by any of its names.
_hosts = list(FREECELL_ALLOWED_HOSTS)
if FREECELL_PUBLIC_URL:
    _host = urlsplit(FREECELL_PUBLIC_URL).hostname or ""
    _hosts.append(f"[{_host}]" if ":" in _host else _host)
    CSRF_TRUSTED_ORIGINS = [FREECELL_PUBLIC_URL]
ALLOWED_HOSTS = [*_hosts, "localhost", "127.0.0.1", "[::1]"] if _hosts else ["*"]
CSRF_FAILURE_VIEW = "games.web.errors.csrf_failure"

# The middleware `keep_on_https` decides these for each request.
SECURE_SSL_REDIRECT = False
SECURE_CROSS_ORIGIN_OPENER_POLICY = None
CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if FREECELL_PUBLIC_URL.startswith("https:") else 0
# A page's address can be a secret, as a /carry/ link is, and proxies log the Referer.
SECURE_REFERRER_POLICY = "strict-origin"
# HSTS for subdomains, and preloading, bind a whole domain: that is for its owner to decide.
# W008 asks for the redirect that `keep_on_https` makes.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W008", "security.W021"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF, "data:"],
        "connect-src": [SELF],
        "manifest-src": [SELF],
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}

# Only the admin has sessions and passwords. Players have neither.
SESSION_COOKIE_PATH = "/admin/"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

LOGGING = logs.configuration(_given.FREECELL_LOG_LEVEL)
