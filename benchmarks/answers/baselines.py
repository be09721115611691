"""The usual ways to find a question's topics: keyword lists, and the thesis's classifier on patterns alone."""

from collections.abc import Callable, Sequence

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MultiLabelBinarizer

from kg_builder.vocabulary import Vocabulary
from language.en.lexicon import measure_plans, stem, stems, topic_plans, words
from language.en.training.generator import Generator
from language.labels import OUT_OF_SCOPE

Classifier = Callable[[str], set[str]]


def keyword_lists(vocabulary: Vocabulary) -> Classifier:
    """A topic's own words and its measures'; a word that marks more than two topics marks none."""
    keywords = {topic: set(stems(plan.words)) for topic, plan in topic_plans().items()}
    for name, plan in measure_plans().items():
        keywords[vocabulary.measures[name].topic] |= stems(plan.words)

    def classify(question: str) -> set[str]:
        marked = [[topic for topic, listed in keywords.items() if stem(word) in listed] for word in words(question)]
        return {topic for topics in marked if len(topics) <= 2 for topic in topics} or {OUT_OF_SCOPE}

    return classify


def patterns_only(vocabulary: Vocabulary, names: dict[str, Sequence[str]]) -> Classifier:
    generator = Generator(names, seed=0)
    examples = list(generator.generate(6000, generator.patterns))
    binarizer = MultiLabelBinarizer()
    wanted = binarizer.fit_transform([example.labels & {*vocabulary.topics, OUT_OF_SCOPE} for example in examples])
    model = make_pipeline(
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True),
        OneVsRestClassifier(LogisticRegression(C=30, solver="liblinear")),
    ).fit([example.text for example in examples], wanted)

    def classify(question: str) -> set[str]:
        probabilities = model.predict_proba([question])[0]
        return set(binarizer.classes_[probabilities >= min(0.5, probabilities.max())])

    return classify
