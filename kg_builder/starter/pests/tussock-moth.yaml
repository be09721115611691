name: tussock moth
kind: pest
category: insect
scientific_name: Orgyia
facts:
  description: Tussock moth caterpillars are brightly marked, with tufts of hair like a toothbrush. The hairs can cause a rash.
  symptoms: Tussock moth caterpillars chew the leaves of many trees and shrubs, usually too late in the season to do harm.
  control: Pick tussock caterpillars off with gloves, or leave them on large trees. Bt works on young ones, following the label.
