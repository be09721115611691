name: egg incubation
kind: practice
category: husbandry
aliases: [incubator, hatching eggs, incubating eggs, candling, egg hatching, ingupator, incubater, chick incubator]
facts:
  description:
    - Egg incubation is keeping fertile eggs warm, humid and turned until they hatch.
    - A chick incubator hatches hens' eggs in 21 days. Set clean, fertile eggs under a week old at 37.5 °C and about 55% humidity, turning them at least three times a day. Stop turning and raise the humidity to about 70% on day 18, and arrange backup power.
  uses: An incubator hatches chicks in any season without a broody hen.
  reproduction:
    - Chicken eggs hatch in 21 days, quail in 17–18, and duck and turkey in 28.
    - Turn incubating eggs at least 3–5 times a day, and stop for the last 3 days.
    - Candle eggs at 7–10 days, and remove any that are clear or show a blood ring.
    - A cool incubator delays hatching, so give chicken eggs until day 23 and candle them before giving up.
    - A chick can take 24 hours to hatch after first cracking the shell, so do not help it, and leave it inside until dry.
    - A chick takes up to 24 hours to hatch after first pipping the shell. Do not help early or open the incubator, as it may bleed or dry out. Chicks live on their yolk and can stay inside until dry and fluffy.
    - "Candle eggs with a bright torch in the dark at about day 7: a live embryo is a dark spot with spidery veins, an infertile egg is clear, and a red ring means early death. Remove bad or smelly eggs."
    - Eggs hatch in about 17 days for quail, 21 for chickens, 24 for pheasants, 26–28 for guinea fowl, 28 for ducks, turkeys and peafowl, 28–34 for geese and 35 for Muscovy ducks. A cool incubator makes them a day or two late.
  temperature:
    - Run a fan incubator at 37.5 °C, or a still-air one at about 38.5 °C at the top of the eggs.
    - Incubate chicken eggs at 37.5 °C (99.5 °F) in a fan incubator, at 45–55% humidity, turning them at least three times a day. On day 18 stop turning, raise the humidity to 65–70% and keep the lid shut; this is called lockdown.
    - Eggs usually survive a power cut of several hours, or a hen leaving the nest for as long. Keep the incubator shut and wrapped in a blanket with its vents clear, carry on afterwards, and candle in a few days.
  water: Keep incubator humidity at 45–55%, and raise it to 65–70% for the last 3 days.
  storage: Store hatching eggs pointed end down at 13–18 °C for no more than 7 days.
  process_steps:
    - Fertile eggs are put in a warm, humid incubator.
    - The eggs are turned several times a day, until three days before hatching.
    - An embryo grows inside each egg and uses up the white and the yolk.
    - The eggs hatch into chicks, after 21 days for hens' eggs.
    - The dry chicks are moved to a brooder.
  symptoms: "When eggs fail to hatch, open them: clear eggs were infertile or stored too long, early deaths point to wrong temperature or poor turning, and full-grown chicks dead in the shell point to wrong humidity or stale air. Check the thermometer against another."
