"""The jobs that change the ledger's pages: crawling, importing, forgetting and rebuilding."""
