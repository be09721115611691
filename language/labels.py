"""The question model's labels besides the vocabulary's topics and measures."""

OUT_OF_SCOPE = "out_of_scope"
NO_TOPIC = "none"  # about farming, but fits no topic
URGENT = "urgent"  # an animal or person is wounded, very sick or poisoned
SELECT = "select"  # asks to list, filter, count or compare entities
SIGNS = "signs"  # describes what a plant or animal looks like

FLAGS = (OUT_OF_SCOPE, NO_TOPIC, URGENT, SELECT, SIGNS)
