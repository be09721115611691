"""The question model's labels besides the vocabulary's topics and measures."""

OUT_OF_SCOPE = "out_of_scope"
NO_TOPIC = "none"  # about farming, but fits no topic
SELECT = "select"  # asks to list, filter, count or compare entities
SIGNS = "signs"  # describes what a plant or animal looks like
CALCULATION = "calculation"  # asks for a sum on the asker's own area, flock or date
DETAIL = "detail"  # adds to the last question, and asks nothing new
GREETING = "greeting"
THANKS = "thanks"

# Each has a row in the table of hazards.
SELF_HARM = "self_harm"
EMERGENCIES = ("person_emergency", "animal_emergency")
CONTAGION = "contagion"
DOSE = "dose"
NEGATED = "negated"
FOREIGN = "foreign"
WARNINGS = (
    "waiting_crop",
    "waiting_animal",
    "carcass",
    "fumigant",
    "container_reuse",
    "mouldy_food",
    "banned_pesticide",
)
HAZARDS = (SELF_HARM, *EMERGENCIES, *WARNINGS, CONTAGION, DOSE, NEGATED, FOREIGN)

FLAGS = (OUT_OF_SCOPE, NO_TOPIC, SELECT, SIGNS, CALCULATION, DETAIL, GREETING, THANKS, *HAZARDS)
