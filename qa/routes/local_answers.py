"""The operator's own dated answers to local questions, such as a subsidy or a market."""

from kg_builder.graph.store import GraphReader
from language.en.lexicon import terms
from language.encoder import Encoder, Vector
from qa.answer import Citation, Fact
from qa.reply import Reply

LOCAL_ANSWERS = "MATCH (a:LocalAnswer) RETURN a.id, a.question, a.answer, a.dated ORDER BY a.dated DESC, a.id DESC"
LEAST_FIT = 0.7
LEAST_SHARED = 0.5


class LocalAnswers:
    def __init__(self, graph: GraphReader, encoder: Encoder) -> None:
        self._rows = graph.query(LOCAL_ANSWERS)
        self.questions: list[str] = [row[1] for row in self._rows]
        self._embeddings = encoder.embed(self.questions)

    def match(
        self, question: str, embedding: Vector, subjects: set[str], their_subjects: list[set[str]]
    ) -> Reply | None:
        """The subjects must be the same: the price of wheat is no answer about rice, however alike the words."""
        if not self._rows:
            return None
        said, fits = set(terms(question)), (self._embeddings @ embedding).tolist()
        for index in sorted(range(len(fits)), key=lambda at: -fits[at]):
            key, asked, answer, dated = self._rows[index]
            theirs = set(terms(asked))
            shared = (len(said & theirs) + len(subjects)) / max(1, len(theirs) + len(subjects))
            if fits[index] >= LEAST_FIT and shared >= LEAST_SHARED and subjects == their_subjects[index]:
                source = Citation("The operator's own answer", "", dated, local=True, doses_approved=True)
                fact = Fact(f"local-{key}", "", "", "", "", answer, None, None, None, "", 0, 1.0, {}, source)
                line = f"On “{asked}”, as of {dated}: {answer}"
                return Reply("answered", (line,), "passage", (answer,), (fact,), fit=min(1.0, fits[index]))
        return None
