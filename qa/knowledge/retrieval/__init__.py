"""One passage retriever for every free-form route, over the graph or over the asker's own documents."""
