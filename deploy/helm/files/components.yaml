# Each part's port, and what it connects to. Addresses, passwords and NetworkPolicies follow from it.
# `make parts` writes this from libs/contracts/outflank_contracts/parts.py.
gateway: { port: 8000, calls: [room, rules, timer, profile, archive, tournament, ai-light, ai-heavy, nats] }
room: { port: 8001, calls: [rules, redis, nats] }
rules: { port: 8002, calls: [] }
timer: { port: 8003, calls: [room, redis] }
profile: { port: 8004, calls: [room, archive, tournament, redis, nats] }
archive: { port: 8007, calls: [nats, postgres] }
tournament: { port: 8008, calls: [room, rules, profile, archive, redis, nats] }
ai-light: { port: 8005, calls: [room, nats] }
ai-heavy: { port: 8006, calls: [room, profile, archive, nats] }
redis: { port: 6379, calls: [] }
nats: { port: 4222, calls: [] }
postgres: { port: 5432, calls: [] }
