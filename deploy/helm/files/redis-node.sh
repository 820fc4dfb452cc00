#!/bin/sh
# One of the nodes of a Redis under Sentinel: redis-node.sh server|sentinel|ready|hand-over|linger
# Further arguments go to the server. It needs:
#   NODES          HOST,PORT,SENTINEL_PORT for each node, by which the others reach it
#   POD            a name that ends in this node's place among them, from 0
#   REDISCLI_AUTH  the password
set -eu
: "${DATA:=/data}" "${CONFIG:=/config/redis.conf}" "${PORT:=6379}" "${SENTINEL_PORT:=26379}"
NAME=outflank
self=${POD##*-}

# Addresses, not names: Sentinel stops everything while it waits for DNS.
nodes=
for node in $NODES; do
  until address=$(getent hosts "${node%%,*}"); do sleep 1; done
  nodes="$nodes ${address%% *},${node#*,}"
done
places=$(seq 0 $(($(echo "$nodes" | wc -w) - 1)))
others=$(echo "$places" | grep -vx "$self")

part() { echo "$nodes" | cut -d ' ' -f $(($1 + 2)) | cut -d , -f "$2"; }
host() { part "$1" 1; }
server_of() { part "$1" 1,2 | tr , ' '; }
sentinel_of() { part "$1" 1,3 | tr , ' '; }
ask() {
  to=$1 && shift
  timeout 1 redis-cli -h "${to% *}" -p "${to#* }" "$@" 2>/dev/null | tr -d '\r' || true
}
says() { ask "$1" info replication | grep -Eqx "$2"; }
any_other_says() {
  for other in $others; do says "$(server_of "$other")" "$1" && return; done
  return 1
}
own_server="127.0.0.1 $PORT"
own_sentinel="127.0.0.1 $SENTINEL_PORT"
PRIMARY=role:master
PROMOTABLE='slave_priority:[1-9].*'

# The primary's address, from the newest word among most of the Sentinels.
named() {
  views=$(for place in $places; do
    ask "$(sentinel_of "$place")" sentinel master $NAME | paste - - |
      awk '{ it[$1] = $2 } END { if (it["ip"]) print it["config-epoch"], it["ip"], it["port"] }'
  done)
  [ $((2 * $(echo "$views" | grep -c .))) -gt "$(echo "$places" | wc -l)" ] || return 1
  echo "$views" | sort -n | tail -n 1 | cut -d ' ' -f 2-
}

are_others_empty() {
  for other in $others; do [ "$(ask "$(server_of "$other")" dbsize)" = 0 ] || return 1; done
}

# The Sentinels still name this node. Its replicas would copy whatever it starts with, even nothing.
may_lead() {
  any_other_says $PRIMARY && return 1
  if [ -d "$DATA/appendonlydir" ]; then
    [ "$1" -gt 40 ] || ! any_other_says "$PROMOTABLE"
  else
    are_others_empty
  fi
}

# Until it has caught up, it may lack acknowledged moves.
become_promotable() {
  while kill -0 $$ 2>/dev/null; do
    if says "$own_server" "master_link_status:up|$PRIMARY"; then
      [ "$(ask "$own_server" config set replica-priority 100)" = OK ] && return
    fi
    sleep 0.1
  done
}

server() {
  tries=0
  until primary=$(named) && { [ "$primary" != "$(server_of "$self")" ] || may_lead $tries; }; do
    [ $((tries % 60)) = 0 ] && echo "Waiting for the Sentinels to name a primary that has the data"
    tries=$((tries + 1))
    sleep 0.5
  done
  [ "$primary" = "$(server_of "$self")" ] || set -- --replicaof "${primary% *}" "${primary#* }" "$@"
  become_promotable &
  # Included, so that Sentinel can't rewrite it: each start asks who leads.
  exec redis-server --include "$CONFIG" --port "$PORT" --replica-priority 0 \
    --requirepass "$REDISCLI_AUTH" --masterauth "$REDISCLI_AUTH" \
    --replica-announce-ip "$(host "$self")" --replica-announce-port "$(part "$self" 2)" \
    --repl-diskless-sync-delay 0 --repl-backlog-size 16mb "$@"
}

# Of its last life it keeps only the epochs and who led, as addresses and the password may change.
sentinel() {
  file=$DATA/sentinel.conf leader=0 epochs=
  if [ -f "$file" ]; then
    led=$(awk '$2 == "monitor" { print $4 "," $5 "," }' "$file")
    leader=$(sed -n 's/^# nodes: //p' "$file" | tr ' ' '\n' | grep -nF "$led" | cut -d : -f 1)
    leader=$((leader - 1))
    epochs=$(grep -E '^sentinel (current|config|leader)-epoch ' "$file" || true)
  fi
  {
    echo "# nodes:$nodes"
    echo "port $SENTINEL_PORT"
    echo "requirepass $REDISCLI_AUTH"
    echo "sentinel myid $(printf %040d "$self")"
    echo "sentinel announce-ip $(host "$self")"
    echo "sentinel announce-port $(part "$self" 3)"
    echo "sentinel monitor $NAME $(server_of "$leader") $(($(echo "$places" | wc -l) / 2 + 1))"
    echo "sentinel auth-pass $NAME $REDISCLI_AUTH"
    echo "sentinel down-after-milliseconds $NAME 2000"
    # After a split vote the next comes in twice this time.
    echo "sentinel failover-timeout $NAME 2000"
    echo "sentinel parallel-syncs $NAME 2"
    for place in $places; do
      [ "$place" = "$leader" ] || echo "sentinel known-replica $NAME $(server_of "$place")"
    done
    for other in $others; do
      echo "sentinel known-sentinel $NAME $(sentinel_of "$other") $(printf %040d "$other")"
    done
    echo "$epochs"
  } >"$file.new"
  sync "$file.new"
  mv "$file.new" "$file"
  exec redis-server "$file" --sentinel --dir "$DATA" "$@"
}

# It is also ready while it has no primary to follow, or too few Sentinels to name one, since a
# StatefulSet starts each pod only once the last is ready.
ready() {
  says "$own_server" "$PRIMARY|$PROMOTABLE" || ! any_other_says $PRIMARY || ! named >/dev/null
}

has_to_hand_over() {
  leader=$(ask "$own_sentinel" sentinel get-master-addr-by-name $NAME | paste -sd ' ' -)
  [ "$leader" = "$(server_of "$self")" ] && any_other_says "$PROMOTABLE|$PRIMARY"
}

# Before a planned stop, the Sentinel waits for that too.
linger() {
  for _ in $(seq "$1"); do
    has_to_hand_over || return 0
    sleep 0.2
  done
}

# An order is given time to work, since one more would depose the new primary.
hand_over() {
  for _ in $(seq 8); do
    has_to_hand_over || break
    if [ "$(ask "$own_sentinel" sentinel failover $NAME)" = OK ]; then linger 20; else sleep 2; fi
  done
}

command=$1 && shift
case $command in
hand-over) hand_over ;;
linger) linger 150 && sleep 3 ;; # for it to turn the other replica, and tell the other Sentinels
server | sentinel | ready) "$command" "$@" ;;
esac
