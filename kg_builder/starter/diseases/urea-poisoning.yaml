name: urea poisoning
kind: disease
category: disorder
hosts: [cattle, buffalo, goat, sheep]
facts:
  description: Urea poisoning happens when ruminants eat fertiliser, badly mixed feed or rain-soaked urea licks.
  symptoms:
    - Urea poisoning causes twitching, frothing, bloat, belly pain and fits within an hour of eating.
    - Soon after eating fertiliser or badly mixed urea feed, an animal salivates, staggers and collapses.
  treatment: For urea poisoning, call a vet at once. If the animal can still stand and swallow, vinegar in plenty of cold water is the usual first aid. Lock up fertiliser and keep licks dry.
