# Headers that give a table its shape. The rest are mapped to topics as a page's headings are.
# Case and a closing "name" do not count.

# The column that names each row's subject, and the kind that it implies. The first that a table has is taken.
names:
  name: ""
  names: ""
  entity: ""
  variety: ""
  cultivar: ""
  hybrid: ""
  genotype: ""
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
  insect: pest
  problem: ""
  species: ""
  scientific: ""
  botanical: ""
  latin: ""
  varieties: ""
  cultivars: ""
  breeds: livestock

# In a table with these topics, a column of pests, diseases or weeds names the subject, and the crop is its host.
problems: [pest, disease, weed, insect, problem]
problem_topics: [symptoms, control, cause]
# The subjects of these columns are kinds of the crop or animal beside them.
varieties: [variety, cultivar, hybrid, genotype, breed]
variety_lists: [varieties, cultivars, breeds]
species: [crop, crops, plant, vegetable, fruit, herb, tree, animal, livestock, species]
variety_of: [variety of, cultivar of, breed of]
# These also give the subject's scientific name.
scientific: [species, scientific, botanical, latin]

# A row per triple.
triple:
  subject: [subject, head, entity, name, entity1, source]
  predicate: [predicate, relation, relationship, property, attribute, topic]
  object: [object, tail, value, entity2, target]
  subject_kind: [kind, subject kind, subject type, head type, entity type]
  object_kind: [object kind, object type, tail type]
  conditions: [conditions, condition]
# Predicates that are no header.
predicates: {companion: companion of, good: companion of, friend: companion of, beneficial: companion of,
  compatible: companion of, antagonistic: bad companions, antagonist: bad companions, bad: bad companions,
  foe: bad companions, incompatible: bad companions}

# Cells that say nothing, and rows that are not a subject.
blanks: [na, n/a, n.a., "#n/a", "#div/0!", "#ref!", "#value!", "#name?", nan, "null", none, none listed, unknown, not known, tbd, "-", "--", "–", "—", "?"]
totals: [total, totals, grand total, subtotal, sum, average, mean]
dittos: ['"', "''", "”", "″", "〃", ",,", ditto, do., -do-, "- do -", --do--, as above, same as above, 同上]

# Columns that are only quoted, and those that are not even that.
notes: [note, notes, remark, remarks, comment, comments, observations, tips, other information, additional information]
serials: ["#", "no", s no, s. no, sl no, sl. no, sr no, sr. no, serial, serial no, serial number, sn, id, index, row]

# In a relation's column, an item with one of these words is a remark and not a name.
remarks: [is, are, may, can, see, few, many, most, several, various, usually, rarely, seldom, generally, relatively,
  free, resistant, tolerant, immune, none, etc, such, like, including, together, needed, problems, issues, pests, diseases, weeds]
# An item that opens with one of these is advice. The second list also opens names, such as "water mould".
verbs: [add, allow, apply, avoid, ask, bury, buy, call, change, check, choose, clear, collect, consult, contact, cull,
  destroy, deworm, dig, dip, discard, disinfect, do, drench, encourage, ensure, follow, give, grow, handpick, improve,
  inspect, install, irrigate, isolate, keep, leave, let, maintain, make, mix, monitor, plough, plow, practise, practice,
  prevent, protect, provide, prune, pull, put, quarantine, reduce, release, remove, rogue, rotate, scout, select, soak,
  sow, spray, sterilise, sterilize, take, to, treat, try, uproot, use, vaccinate, wash, watch, if, when, always]
verbs_or_nouns: [burn, clean, control, cover, cut, drain, dust, feed, hand, harvest, look, mulch, net, pick, plant,
  space, stake, store, thin, trap, water, weed]
# So is an item with one of these after its first word.
advice: [helps, help, prevents, reduces, works, should, must, your, regularly, weekly, daily, often, promptly, when, if,
  before, after]
# An unknown item with one of these is no pest or disease.
remedies: [drainage, rotation, sanitation, hygiene, spacing, ventilation, airflow, cover, covers, trap, traps, netting,
  mulch, mulching, spray, sprays, spraying, picking, pruning, watering, weeding, vaccination, vaccine, varieties, good,
  proper, certified, fungicide, fungicides, insecticide, insecticides, oil, soap]

# These say where or when a row's values hold.
conditions: [zone, agro ecological zone, agroecological zone, agro climatic zone, aez, natural region, region, state, province,
  district, county, country, ward, village, place, location, site, trial site, station, season, ecology, ecosystem, agro zone,
  agroecology, agro ecology, environment, locality, taluk, block, situation, condition, conditions]
# These hold figures, and are conditions where they tell one subject's rows apart.
stages: [year, age, stage, week, month, altitude, elevation]
# A cell that sets no condition, and one that needs its header to be understood.
everywhere: [all, any, all zones, all regions, all areas, all sites, all seasons, all varieties, all crops, general, both]
levels: ["yes", "no", high, medium, low]

# A grid of months. Each mark or word stands for a header, and a tick for the task of its row or its title.
task_columns: [task, activity, operation, stage, action, event]
tasks: {s: planting time, p: planting time, sow: planting time, sowing: planting time, plant: planting time,
  planting: planting time, seeding: planting time, t: transplanting time, transplant: transplanting time,
  transplanting: transplanting time, h: harvest, harvest: harvest, harvesting: harvest, picking: harvest,
  availability: harvest, flowering: flowering time}
ticks: [x, xx, xxx, "1", y, "yes", "true", v, ü]
unticked: ["0", n, "no", "false", "."]

# A row per question and answer. Of several question columns, the first listed here is the question.
answers:
  question: [question, questions, faq, frequently asked question, farmer's question, farmer question, question text, query,
    query text, querytext, enquiry, inquiry, q]
  answer: [answer, answers, answer text, expert answer, response, reply, kcc ans, advice, recommendation, solution, a]
  wordings: [as logged, as asked, also asked, also asked as, original question, other wordings, wording, wordings, variants,
    alternative question, similar questions, paraphrase, paraphrases]
  about: [crop, animal, livestock, variety, breed]
  dated: [updated, last updated, date, dated, answered on, created on]
