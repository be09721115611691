# MetaQA's schema in words, model-written from its dev questions. The ranker learns which reading is meant.
filler: >-
  film, movie, person, who, main, primary, fall under, under, in the world, story, script, screenplay, this, give, a few words,
  people, how, actor, director, screenwriter, writer, release, about, good, popular, appear, star
cues:
  other: together, co

classes:
  movie: {words: film}
  person: {words: who}

links:
  director: {path: [directed_by], verbs: "direct, director", nouns: director, implicit: true}
  writer: {path: [written_by], verbs: "write, wrote, written, writer, screenwriter", nouns: "writer, screenwriter, scriptwriter, author, creator", implicit: true}
  actor: {path: [starred_actors], verbs: "act, star, appear, actor", nouns: actor, implicit: true}
  co-star: {path: [~starred_actors, starred_actors], verbs: "co star, starred together, acted together"}
  cast: {path: [~directed_by, starred_actors], nouns: actors of the director}
  scripted: {path: [~written_by, starred_actors], nouns: actors of the screenwriter}
  year: {path: [release_year], verbs: release, nouns: "when, year, release year, release date"}
  genre: {path: [has_genre], nouns: "genre, type, kind, sort"}
  language: {path: [in_language], verbs: spoken, nouns: language}
  tag: {path: [has_tags], verbs: "about, describe, applicable", nouns: "topic, word, term"}
  rating: {path: [has_imdb_rating], verbs: "rate, think, good, opinion", nouns: rating}
  votes: {path: [has_imdb_votes], verbs: "popular, famous", nouns: popularity rating}
