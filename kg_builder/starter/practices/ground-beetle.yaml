name: ground beetle
kind: input
category: beneficial
scientific_name: Carabidae
facts:
  description: Ground beetles are fast, shiny, dark beetles that hunt slugs, cutworms and other pests at night. Their larvae have pincer-like jaws. Encourage them with mulch, stones and tussocky grass.
