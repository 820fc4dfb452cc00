import json

import httpx
from prometheus_client.parser import text_string_to_metric_families


def samples(data, component):
    """Every sample of each replica of a component, from the stack whose folder is `data`."""
    for group in json.loads((data / "metrics.json").read_text()):
        if group["labels"]["component"] == component:
            text = httpx.get(f"http://{group['targets'][0]}", trust_env=False, verify=False).text
            for family in text_string_to_metric_families(text):
                yield from family.samples


def total(data, component, name, **labels):
    return sum(
        sample.value
        for sample in samples(data, component)
        if sample.name == name and labels.items() <= sample.labels.items()
    )
