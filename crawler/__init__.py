"""Scrapy spiders and politeness: addresses in, saved pages out."""
