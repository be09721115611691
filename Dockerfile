FROM python:3.11-slim-bookworm

WORKDIR /src
COPY . .
# With --build-arg TRAIN=1 it can also train. The CPU build of torch is a tenth of the size of the default one.
ARG TRAIN=
RUN if [ -n "$TRAIN" ]; then \
      pip install --no-cache-dir --constraint requirements.txt --index-url https://download.pytorch.org/whl/cpu torch; \
    fi \
    && pip install --no-cache-dir --constraint requirements.txt ".${TRAIN:+[train]}" \
    && useradd --create-home agriqa \
    && install -d -o agriqa /data

USER agriqa
WORKDIR /data
# The downloaded encoder goes in the volume too, so that a new container needs no network.
ENV AGRIQA_HOME=/data HF_HOME=/data/huggingface
EXPOSE 8000
CMD ["agriqa", "serve", "--host", "0.0.0.0", "--port", "8000"]
