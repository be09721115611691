"""What differs on other systems."""

import os
import ssl
import subprocess
from types import SimpleNamespace

import certifi

from crawler.__main__ import supply_certificate_roots
from kg_builder.records import Entry, Statement, Subject
from tests.web.conftest import command


def test_an_export_to_standard_output_is_utf8_whatever_the_code_page(app, put, monkeypatch):
    put(app, "notes", Entry(Subject("okra", "crop"), (Statement("soil", "भिंडी likes pH 6–7."),)))
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert (
        "भिंडी likes pH 6–7." in subprocess.run(**command(app.settings, "export"), capture_output=True).stdout.decode()
    )


def test_certificate_roots_are_supplied_only_where_there_are_none(monkeypatch):
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: SimpleNamespace(cafile=None, capath=None))
    for given, wanted in (
        ({}, {"SSL_CERT_FILE": certifi.where()}),
        ({"SSL_CERT_DIR": "ours"}, {"SSL_CERT_DIR": "ours"}),
    ):
        monkeypatch.setattr(os, "environ", given)
        supply_certificate_roots()
        assert given == wanted
