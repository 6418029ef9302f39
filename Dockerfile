# The Python that the tests run. Any image whose python3 is 3.11 or later and has venv will do.
ARG BASE=python:3.11-slim

FROM ${BASE} AS build
# For a build without a network: mount a folder of wheels, and name it here.
ARG PIP_NO_INDEX=0
ARG PIP_FIND_LINKS=
RUN python3 -m venv /opt/tictactoe
COPY requirements.txt /source/
RUN /opt/tictactoe/bin/pip install --no-cache-dir -r /source/requirements.txt
COPY pyproject.toml README.md /source/
COPY migrations /source/migrations
COPY service /source/service
COPY tictactoe /source/tictactoe
RUN /opt/tictactoe/bin/pip install --no-cache-dir --no-deps /source

FROM ${BASE}
COPY --from=build /opt/tictactoe /opt/tictactoe
RUN useradd --uid 10001 --no-create-home tictactoe \
    && install -d -o tictactoe -g root -m 775 /data /var/cache/tictactoe
ENV PATH=/opt/tictactoe/bin:$PATH \
    NUMBA_CACHE_DIR=/var/cache/tictactoe \
    XDG_CACHE_HOME=/data/cache \
    TICTACTOE_DATABASE_URL=sqlite:////data/tictactoe.db \
    PORT=8000
USER 10001
# What this compiles serves under any user id, and on a read-only root.
RUN python -c "from service.engine import warm_up; warm_up()"
WORKDIR /data
VOLUME /data
EXPOSE 8000
# On another kind of processor than the one that built the image, the first start compiles the search again, on a
# read-only root into /data/cache.
HEALTHCHECK --interval=10s --timeout=8s --start-period=60s CMD ["python", "-c", \
    "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"]
CMD ["tictactoe", "serve", "--host", "0.0.0.0"]
