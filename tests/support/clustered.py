"""A three-node Redis Cluster and a three-node NATS, both behind TLS with a private CA."""

import redis
import trustme

from outflank_cli import programs
from outflank_cli.children import Child
from tests.support.running import Running
from tests.support.waiting import until

PASSWORD = "p@ss/word"
IN_URL = "p%40ss%2Fword"


class Clustered(Running):
    def __init__(self, data, replicas, env=None):
        super().__init__(data, replicas, env)
        self.ca, self._pem = data / "ca.pem", data / "server.pem"
        authority = trustme.CA()
        authority.cert_pem.write_to_path(self.ca)
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(self._pem)

        redis_ports, nats_ports = (
            [(next(self._free), next(self._free)) for _ in "abc"] for _ in "rn"
        )
        self._buses = dict(redis_ports)
        self.stores = [self._redis(*ports) for ports in redis_ports]
        self.stores += [self._nats(*ports, dict(nats_ports).values()) for ports in nats_ports]
        # Nothing listens at the first.
        seeds = ",".join(f"127.0.0.1:{at}" for at in (next(self._free), redis_ports[0][0]))
        self.shared |= {
            "redis_url": f"valkeys://:{IN_URL}@{seeds}",
            "redis_cluster": "true",
            "redis_ca_file": str(self.ca),
            "nats_url": ",".join(f"tls://outflank:{IN_URL}@127.0.0.1:{at}" for at, _ in nats_ports),
            "nats_replicas": "3",
            "nats_ca_file": str(self.ca),
        }
        for child in self.services:
            child.env |= {f"OUTFLANK_{name.upper()}": value for name, value in self.shared.items()}

    def connect(self):
        secure = {"password": PASSWORD, "ssl": True, "ssl_ca_certs": self.ca}
        nodes = [redis.Redis("127.0.0.1", port, **secure) for port in self._buses]
        for third, node in enumerate(nodes):
            node.execute_command(
                "CLUSTER ADDSLOTS", *range(third * 16384 // 3, (third + 1) * 16384 // 3)
            )
            for port, bus in self._buses.items():
                node.execute_command("CLUSTER MEET", "127.0.0.1", port, bus)
        until(lambda: all(node.cluster("INFO")["cluster_state"] == "ok" for node in nodes))
        return redis.RedisCluster("127.0.0.1", next(iter(self._buses)), **secure)

    def _redis(self, port, bus):
        folder = self.data / f"redis{port}"
        folder.mkdir()
        options = f"""--bind 127.0.0.1 --port 0 --tls-port {port} --tls-cluster yes
            --tls-cert-file {self._pem} --tls-key-file {self._pem} --tls-ca-cert-file {self.ca}
            --tls-auth-clients no --cluster-enabled yes --cluster-port {bus} --dir {folder}
            --cluster-announce-ip 127.0.0.1 --requirepass {PASSWORD}
            --appendonly yes --appendfsync always"""
        command = [programs.find(programs.REDIS), *options.split()]
        return Child("redis", command, port, log=folder / "log")

    def _nats(self, port, route, routes):
        secure = f"--tls --tlscert {self._pem} --tlskey {self._pem}"
        return nats_node(
            self.data, port, route, routes, f"{secure} --user outflank --pass {PASSWORD}"
        )


def nats_node(data, port, route, routes, more=""):
    folder = data / f"nats{port}"
    folder.mkdir()
    peers = ",".join(f"nats://127.0.0.1:{each}" for each in routes if each != route)
    options = f"""--addr 127.0.0.1 --port {port} --name n{port} --jetstream --store_dir {folder}
        --cluster_name test --cluster nats://127.0.0.1:{route} --routes {peers} {more}"""
    return Child("nats", [programs.find(programs.NATS), *options.split()], port, log=folder / "log")
