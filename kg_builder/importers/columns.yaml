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
