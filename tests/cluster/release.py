"""The chart, installed in a namespace of its own."""

import json
import secrets
import subprocess
import time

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


class Release:
    def __init__(self, context, images):
        self.context, self.namespace = context, f"outflank-test-{secrets.token_hex(3)}"
        self._values = [f"--values={images}", f"--values={ROOT}/tests/cluster/values.yaml"]

    def kubectl(self, *words, stdin=None):
        where = (f"--context={self.context}", f"--namespace={self.namespace}")
        return run("kubectl", *where, *words, stdin=stdin)

    def helm(self, *words):
        return run("helm", f"--kube-context={self.context}", f"-n={self.namespace}", *words)

    def chart(self, verb, *flags):
        return self.helm(verb, "outflank", CHART, *self._values, *flags)

    def get(self, *words):
        return json.loads(self.kubectl("get", *words, "--output=json"))

    def install(self):
        restricted = "pod-security.kubernetes.io/enforce=restricted"
        self.kubectl("label", "namespace", self.namespace, restricted)
        self.chart("install", "--wait", "--timeout=8m")
        addresses = self.get("nodes")["items"][0]["status"]["addresses"]
        host = next(each["address"] for each in addresses if each["type"] == "InternalIP")
        port = self.get("service", "outflank-site")["spec"]["ports"][0]["nodePort"]
        self.url = f"http://{host}:{port}"

    def pods(self, component=None):
        """Each pod by name, those that are stopping too."""
        label = "app.kubernetes.io/component" + (f"={component}" if component else "!=test")
        return {pod["metadata"]["name"]: pod for pod in self.get("pods", "-l", label)["items"]}

    def scale(self, component, replicas):
        deployment = f"deployment/outflank-{component}"
        self.kubectl("scale", deployment, f"--replicas={replicas}")
        self.kubectl("rollout", "status", deployment, "--timeout=5m")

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
