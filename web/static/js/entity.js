import { drawEmbeddedGraphs } from "./graph.js";

drawEmbeddedGraphs(document);
