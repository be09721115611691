name: african violet
kind: plant
category: houseplant
scientific_name: Streptocarpus ionanthus
synonyms: [Saintpaulia ionantha]
aliases: [saintpaulia]
facts:
  description: African violets are small houseplants with furry leaves that flower for most of the year.
  family: Gesneriaceae
  light: African violets need bright, indirect light.
  water: Water African violets from below with tepid water, as cold drops mark the leaves.
  propagation: African violets grow from a leaf with its stalk set in damp mix.
  toxicity: African violets are not toxic to dogs or cats.
