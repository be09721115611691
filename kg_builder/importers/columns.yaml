# Headers that give a table its shape. The rest are mapped to topics as a page's headings are.
# Case and a closing "name" do not count.

# The column that names each row's subject, and the kind that it implies. The first that a table has is taken.
names:
  name: ""
  names: ""
  entity: ""
  variety: ""
  cultivar: ""
  breed: livestock
  crop: crop
  crops: crop
  plant: ""
  vegetable: crop
  fruit: crop
  herb: crop
  tree: ""
  animal: ""
  livestock: livestock
  common: ""
  english: ""
  pest: pest
  disease: disease
  weed: weed
  species: ""
  scientific: ""
  botanical: ""
  latin: ""

# In a table with these topics, a column of pests, diseases or weeds names the subject, and the crop is its host.
problem_topics: [symptoms, control, cause]
# The subjects of these columns are kinds of the crop or animal beside them.
varieties: [variety, cultivar, breed]
species: [crop, plant, vegetable, fruit, animal, livestock, species]
# These also give the subject's scientific name.
scientific: [species, scientific, botanical, latin]

# A row per triple.
triple:
  subject: [subject, head, entity, name, entity1, source]
  predicate: [predicate, relation, relationship, property, attribute, topic]
  object: [object, tail, value, entity2, target]
  subject_kind: [kind, subject kind, subject type, head type, entity type]
  object_kind: [object kind, object type, tail type]

# Cells that say nothing, and rows that are not a subject.
blanks: [na, n/a, n.a., "#n/a", "#div/0!", "#ref!", "#value!", "#name?", nan, "null", none, none listed, unknown, not known, tbd, "-", "--", "–", "—", "?"]
totals: [total, totals, grand total, subtotal, sum, average, mean]

# In a relation's column, an item with one of these words is a remark and not a name.
remarks: [is, are, may, can, see, few, many, most, several, various, usually, rarely, seldom, generally, relatively,
  free, resistant, tolerant, immune, none, etc, such, like, including, together, needed, problems, issues, pests, diseases, weeds]

# These say where or when a row's values hold.
conditions: [zone, agro ecological zone, agroecological zone, agro climatic zone, aez, natural region, region, state, province,
  district, county, country, ward, village, place, location, site, trial site, station, season]

# A row per question and answer. Of several question columns, the first listed here is the question.
answers:
  question: [question, questions, faq, frequently asked question, farmer's question, farmer question, question text, query,
    query text, querytext, enquiry, inquiry, q]
  answer: [answer, answers, answer text, expert answer, response, reply, kcc ans, advice, recommendation, solution, a]
  wordings: [as logged, as asked, also asked, also asked as, original question, other wordings, wording, wordings, variants,
    alternative question, similar questions, paraphrase, paraphrases]
  about: [crop, animal, livestock, variety, breed]
  dated: [updated, last updated, date, dated, answered on, created on]
