"""The first step: from the asker's words and context to a `Question`. It describes, and never declines."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from kg_builder.vocabulary import Vocabulary
from language.encoder import Encoder
from qa.answer import Context, Route
from qa.knowledge.catalog import Catalog, Entity
from qa.knowledge.corpus import Corpus
from qa.places.place import Place
from qa.question import MAX_LENGTH, Question
from qa.understanding import conversation
from qa.understanding.hazards import read_together, with_backstop
from qa.understanding.intent import given_some_label, read_intent
from qa.understanding.linking import link, without_topic_words
from qa.understanding.mentions import Mention
from qa.understanding.place import moved_to, only_says_where, place_named, with_place
from qa.understanding.recognition import Recogniser
from qa.understanding.typos import respellings

ALL_READ = 800  # characters; the model may not reach the end of more, so the end is read again for hazards
EARLIER_CHARACTERS = 300  # of the last question, in which to look for a hazard that this one completes


class Interpreter:
    """For one snapshot of the graph. Threads may share one."""

    def __init__(self, encoder: Encoder, catalog: Catalog, vocabulary: Vocabulary) -> None:
        self.recogniser = Recogniser(catalog)
        self._encoder = encoder
        self._catalog = catalog
        self._vocabulary = vocabulary

    def understand(self, text: str, context: Context, route: Route | None, corpus: Corpus, place: str = "") -> Question:
        """`place` is where the asker is taken to be, unless the conversation names another."""
        known = place_named(context.place or place)
        hosts = [entity for entity in conversation.remembered(context, self._catalog) if entity.role == "host"]
        read = cache(partial(self.read, known_hosts=hosts, near=known))
        turn = read(text)
        if len(text) > ALL_READ:
            turn = replace(turn, intent=turn.intent.with_hazards_of(read(text[-EARLIER_CHARACTERS:]).intent))
        elif context.last:
            last = context.last[-EARLIER_CHARACTERS:]
            turn = read_together(turn, read(f"{last.rstrip('. ')}. {text}"), read(last))
        turn = with_backstop(turn) if context.last else turn
        if turn.place and context.last and only_says_where(turn):
            question = read(moved_to(read(context.last[-MAX_LENGTH:]), turn.place))
        else:
            question = conversation.continued(turn, context, self._catalog, read)
        intent = question.intent.with_hazards_of(turn.intent) if context.last else question.intent
        question = replace(question, place=turn.place or question.place or known, intent=intent)
        mended = respellings(question, self._encoder, corpus) if question.particulars else {}
        return replace(question, respellings=mended, context=context, route=route)

    def read(self, text: str, known_hosts: Sequence[Entity] = (), near: Place | None = None) -> Question:
        """A text on its own, but for the hosts that the conversation has named."""
        encoded = self._encoder.read(text)
        found = link(self.recogniser.find(text, encoded), self._catalog, known_hosts)
        mentions = list(map(self._with_near_names, found))

        def reading(has_subject: bool) -> Question:
            intent = read_intent(text, encoded.labels, self._encoder.thresholds, self._vocabulary, has_subject)
            question = Question(text, encoded.embedding, without_topic_words(mentions, intent), intent.topics, intent)
            return with_place(question, self._encoder.knows, near)

        question = reading(any(mention.names for mention in mentions))
        # With no word besides the names and the topic's own, nothing else can be meant.
        if question.intent.out_of_scope and known_hosts and not (follow_up := reading(True)).particulars:
            question = follow_up  # "how far apart?"
        if question.particulars:
            return question
        return replace(question, intent=given_some_label(question.intent, self._vocabulary))

    def _with_near_names(self, mention: Mention) -> Mention:
        if mention.entity or mention.options:
            return mention
        return replace(mention, options=tuple(self.recogniser.unlisted.speller.near(mention.text)))
