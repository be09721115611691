name: haworthia
kind: plant
category: houseplant
scientific_name: Haworthia
facts:
  description: Haworthias are small, pet-safe succulents that do well in bright, indirect light. Water when the soil is fully dry. Red or brown leaves mean too much sun.
  symptoms: A haworthia turning red or brown is getting too much sun or is very dry, and greens up in gentler light. A mushy, translucent base is rot from overwatering. Dry tips are mostly harmless.
  propagation: Propagate haworthia by pulling off offsets once they have a few roots. Let the wound dry for a day or two, pot them in gritty mix, and water after a week.
  planting_method: To grow haworthia, give it bright, indirect light and gritty mix in a pot with a hole, and water every two to four weeks, when fully dry. The long, thin stalk that appears is its flower, and can be cut off.
