"""The chart, installed in a namespace of its own."""

import json
import secrets
import subprocess
import time
from contextlib import contextmanager

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.support.data import ROOT

CHART = str(ROOT / "deploy/helm")


def run(*command, stdin=None):
    done = subprocess.run(command, input=stdin, capture_output=True, text=True)
    assert done.returncode == 0, f"{' '.join(command)}\n{done.stdout}{done.stderr}"
    return done.stdout


def eventually(condition, seconds=300, pause=1):
    """The first true value of `condition()`, asked seldom, since kubectl is costly to start."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(pause)
    return value


def _is_ready(url):
    try:
        return httpx.get(f"{url}/readyz", trust_env=False).is_success
    except httpx.TransportError:
        return False


class Release:
    WAIT = "--wait", "--timeout=8m"

    def __init__(self, context, images):
        self.context, self.namespace = context, f"outflank-test-{secrets.token_hex(3)}"
        self.values = [images, ROOT / "tests/cluster/values.yaml"]

    def __enter__(self):
        self.kubectl("create", "namespace", self.namespace)
        restricted = "pod-security.kubernetes.io/enforce=restricted"
        self.kubectl("label", "namespace", self.namespace, restricted)
        return self

    def __exit__(self, *error):
        print(self.kubectl("get", "pods"))
        self.kubectl("delete", "namespace", self.namespace, "--wait=false")

    def kubectl(self, *words, stdin=None):
        where = (f"--context={self.context}", f"--namespace={self.namespace}")
        return run("kubectl", *where, *words, stdin=stdin)

    def helm(self, *words):
        return run("helm", f"--kube-context={self.context}", f"-n={self.namespace}", *words)

    def chart(self, verb, *flags):
        values = (f"--values={each}" for each in self.values)
        return self.helm(verb, "outflank", CHART, *values, *flags)

    def get(self, *words):
        return json.loads(self.kubectl("get", *words, "--output=json"))

    def find_site(self):
        addresses = self.get("nodes")["items"][0]["status"]["addresses"]
        host = next(each["address"] for each in addresses if each["type"] == "InternalIP")
        port = self.get("service", "outflank-site")["spec"]["ports"][0]["nodePort"]
        self.url = f"http://{host}:{port}"
        eventually(lambda: _is_ready(self.url))

    def sql(self, query):
        return self.kubectl(
            "exec", "outflank-postgres-0", "-c=postgres", "--", "psql", "-Atc", query
        )

    def count_archived(self):
        return int(self.sql("SELECT count(*) FROM games"))

    def has_in_redis(self, game_id):
        return bool(self.keys(f"game:{{{game_id}}}"))

    def keys(self, pattern):
        scan = "redis-cli", "--scan", "--pattern", pattern
        return self.kubectl("exec", "outflank-redis-0", "--", *scan).split()

    def pods(self, component=None):
        """Each pod by name, those that are stopping too."""
        which = f"={component}" if component else " notin (test, backup)"
        label = f"app.kubernetes.io/component{which}"
        return {pod["metadata"]["name"]: pod for pod in self.get("pods", "-l", label)["items"]}

    def scale(self, component, replicas):
        deployment = f"deployment/outflank-{component}"
        self.kubectl("scale", deployment, f"--replicas={replicas}")
        self.kubectl("rollout", "status", deployment, "--timeout=5m")

    @contextmanager
    def keeping(self, pod):
        """Meanwhile its record outlasts its deletion, so that its ending can be read."""
        patch = "patch", "pod", pod, "--type=merge", "--patch"
        self.kubectl(*patch, json.dumps({"metadata": {"finalizers": ["outflank.test/kept"]}}))
        try:
            yield
        finally:
            self.kubectl(*patch, json.dumps({"metadata": {"finalizers": []}}))

    def ending(self, pod):
        return self.get("pod", pod)["status"]["containerStatuses"][0]["state"].get("terminated")

    def read(self, target, path):
        """An HTTP answer from a port of a pod or a Service, through the API server."""
        return self.kubectl(
            "get", "--raw", f"/api/v1/namespaces/{self.namespace}/{target}/proxy{path}"
        )

    def metric(self, pod, name, **labels):
        families = text_string_to_metric_families(self.read(f"pods/{pod}:9090", "/metrics"))
        return sum(
            sample.value
            for family in families
            for sample in family.samples
            if sample.name == name and labels.items() <= sample.labels.items()
        )
