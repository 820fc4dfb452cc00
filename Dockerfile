# One image for every service. BASE is a Debian with Python 3.11 or newer; NODE has Node and npm.
ARG BASE=docker.io/library/python:3.11-slim-bookworm
ARG NODE=docker.io/library/node:22-bookworm-slim

FROM ${NODE} AS site
WORKDIR /web
COPY web/package.json web/package-lock.json web/.npmrc ./
RUN npm ci --ignore-scripts && npm cache clean --force
COPY web .
RUN npm run build -- --outDir /site

FROM ${BASE} AS dependencies
ENV PATH=/app/bin:/venv/bin:$PATH PYTHONPATH=/app PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
COPY requirements/run.txt /tmp/
RUN python3 -m venv /venv && pip install --quiet --requirement /tmp/run.txt

FROM dependencies AS compiler
COPY requirements/build.txt /tmp/
RUN apt-get update -qq \
 && apt-get install -qq --no-install-recommends g++ python3-dev >/dev/null \
 && pip install --quiet --requirement /tmp/build.txt

# What backups and restores run. pg_dump must be as new as the server, and Debian's is not.
FROM compiler AS programs
COPY cli/outflank_cli/packages.py /tmp/outflank_cli/
COPY deploy/programs.py /tmp/
RUN python /tmp/programs.py /opt/programs /kept

# For tests/cluster, where there is no registry to pull PostgreSQL's own image from.
FROM ${BASE} AS stores
COPY --from=programs /opt/programs /opt/programs
ENV PATH=$PATH:/opt/programs/bin

FROM compiler AS build
WORKDIR /src
COPY --from=site /site /site
COPY . .
RUN pip install --no-deps --no-build-isolation --target /app \
    --config-settings cmake.define.OUTFLANK_SITE=/site .

FROM dependencies AS runtime
COPY --from=programs /kept /opt/programs
ENV PATH=/opt/programs/bin:$PATH

# For `skaffold dev`, which copies edited files into /app: the service starts again on each change.
FROM runtime AS development
RUN pip install --quiet watchfiles==1.1.1
COPY --from=build --chown=10001:10001 /app /app
USER 10001:10001
ENTRYPOINT ["sh", "-c", "exec watchfiles --sigint-timeout 15 \"outflank $*\" /app", "sh"]

FROM runtime AS release
COPY --from=build /app /app
USER 10001:10001
ENTRYPOINT ["outflank"]
CMD ["--help"]
