name: strawberry leaf spot
kind: disease
category: fungus
aliases: [leaf spot, common leaf spot, strawberry leaf scorch]
hosts: [strawberry]
facts:
  description: Leaf spot and leaf scorch are common fungal diseases of strawberry leaves in wet weather.
  symptoms:
    - Small purple spots dot the leaves, with white centres in leaf spot and dark centres in leaf scorch.
    - The spots merge and leaves turn red-brown and look burnt.
    - Stalks and fruit caps may be spotted too.
    - Older leaves are covered in round, red-rimmed spots like birds' eyes after wet weather.
  cause: Strawberry leaf spots are caused by fungi that overwinter on old leaves and spread by splashing water.
  prevention: Plant resistant varieties with room for airflow, and water at the base.
  treatment: Remove old leaves after harvest, and only if spotting is severe use a locally approved fungicide, following its label.
relations:
  caused_by: [Mycosphaerella fragariae, Diplocarpon earlianum]
  controlled_by: [sanitation, resistant varieties, drip irrigation]
