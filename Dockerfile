FROM python:3.13-slim AS build
RUN python -m venv /opt/freecell
WORKDIR /source
COPY requirements/runtime.txt requirements/
RUN /opt/freecell/bin/pip install --no-cache-dir --requirement requirements/runtime.txt
COPY pyproject.toml README.md ./
COPY freecell_site freecell_site
COPY games games
COPY frontend frontend
RUN /opt/freecell/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim
RUN useradd --uid 10001 freecell && install --directory --owner freecell --mode 700 /data
COPY --from=build /opt/freecell /opt/freecell
# A container's own address is of no use to anyone outside it.
ENV PATH=/opt/freecell/bin:$PATH FREECELL_DATA_DIR=/data FREECELL_LAN_URL=none
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=10s --start-period=30s CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
CMD ["freecell", "serve", "--host", "0.0.0.0", "--port", "8000"]
