"""How often the name filter is wrong, each way, on lists that others wrote.

.venv/bin/pip install faker==40.83.0 better-profanity==0.7.0 badwords-py==3.0.0
.venv/bin/python -m tests.benchmarks.names
"""

from importlib import import_module
from importlib.metadata import distribution
from pkgutil import iter_modules

from faker.providers import person

from outflank_contracts import names
from outflank_contracts.names import offensive
from outflank_contracts.refusal import Refused

OTHER_LISTS = (
    ("better-profanity", "better_profanity/profanity_wordlist.txt"),
    ("badwords-py", "badwords/resource/words/en.txt"),
    ("badwords-py", "badwords/resource/words/ja.txt"),
)


def is_refused(name):
    try:
        names.of_entrant(name)
    except Refused as refusal:
        return refusal.code != "bad_name"
    return False


def people(locale):
    """Every given and family name that Faker has for it."""
    provider = import_module(f"{person.__name__}.{locale}").Provider
    for field in dir(provider):
        listed = getattr(provider, field)
        if field.startswith(("first_", "last_")) and isinstance(listed, tuple | list | dict):
            yield from (each for each in listed if isinstance(each, str))


def report(title, wrong, every):
    print(f"{title}: {len(wrong):,} of {len(every):,} ({len(wrong) / len(every):.2%})")


def main():
    locales = {each.name: set(people(each.name)) for each in iter_modules(person.__path__)}
    everyone = set().union(*locales.values())
    refused = set(filter(is_refused, everyone))
    report(f"Refused, in {len(locales)} locales", refused, everyone)
    for language in ("en", "ja"):
        own = set().union(*(them for it, them in locales.items() if it.startswith(language)))
        report(f"Refused, in {language}", refused & own, own)
    print(", ".join(sorted(refused)))

    ours = set(offensive._listed())
    for package, file in OTHER_LISTS:
        words = set(distribution(package).locate_file(file).read_text("utf-8").splitlines())
        missed = {each for each in words if not is_refused(each)}
        report(f"Missed, of {file}", missed, words)
        report("  of those that glin-profanity lacks", missed - ours, words - ours)


if __name__ == "__main__":
    main()
