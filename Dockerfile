FROM python:3.11-slim-bookworm

WORKDIR /src
COPY . .
# The CPU build of torch is a tenth of the size of the default one.
RUN pip install --no-cache-dir --constraint requirements.txt --index-url https://download.pytorch.org/whl/cpu torch \
    && pip install --no-cache-dir --constraint requirements.txt . \
    && useradd --create-home agriqa \
    && install -d -o agriqa /data

USER agriqa
WORKDIR /data
# The downloaded encoder goes in the volume too, so that a new container needs no network.
ENV AGRIQA_HOME=/data HF_HOME=/data/huggingface
EXPOSE 8000
CMD ["agriqa", "serve", "--host", "0.0.0.0", "--port", "8000"]
