# Before PostgreSQL starts: makes the database if the volume has none, and sets its password.
set -eu

case $POSTGRES_PASSWORD in
  "" | *[!A-Za-z0-9]*)
    echo "The password in postgres.passwordSecret must be letters and digits." >&2
    exit 1
    ;;
esac

run_in() {
  postgres --single -D "$1" -c exit_on_error=on -c log_min_error_statement=panic postgres >/dev/null
}

# Under another name until it is whole, so that an interrupted start leaves no half of one.
if [ ! -e "$PGDATA" ]; then
  rm -rf "$PGDATA.new"
  initdb -D "$PGDATA.new" --username=postgres --auth=reject --encoding=UTF8 --no-locale --no-instructions
  printf '%s\n' 'CREATE ROLE outflank LOGIN' 'CREATE DATABASE outflank OWNER outflank' | run_in "$PGDATA.new"
  mv "$PGDATA.new" "$PGDATA"
  sync
fi

# Some volumes are opened to the pod's group at each mount, which PostgreSQL refuses.
chmod 700 "$PGDATA"
# At every start, since the volume outlives the Secret after a rollback or an uninstall.
echo "ALTER ROLE outflank PASSWORD '$POSTGRES_PASSWORD'" | run_in "$PGDATA"
