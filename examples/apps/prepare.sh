#!/usr/bin/env bash
# Makes each app's first state once, in .prepared. A trial starts from a copy of it.
set -euo pipefail
cd "$(dirname "$0")"
export PATH="$PWD/.venv/bin:$PATH" PYTHONDONTWRITEBYTECODE=1
password=harbour-lantern-47

rm -rf .prepared
mkdir -p .prepared/django

export APP_DIR=.prepared/django DJANGO_SUPERUSER_PASSWORD=$password
django-admin migrate --run-syncdb --pythonpath django --settings settings --verbosity 0
django-admin createsuperuser --pythonpath django --settings settings --verbosity 0 \
  --noinput --username admin --email admin@example.com

# Mail goes to a file, and passwords are hashed quickly.
options=tracker_web=http://127.0.0.1/,mail_domain=example.com,mail_host=localhost
options+=,mail_debug=mail.log,password_pbkdf2_default_rounds=1000
roundup-admin -i .prepared/roundup install classic sqlite "$options" >/dev/null
roundup-admin -i .prepared/roundup initialise "$password"

node_modules/.bin/tiddlywiki .prepared/tiddlywiki --init server >/dev/null
