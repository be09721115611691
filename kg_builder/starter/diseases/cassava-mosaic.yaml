name: cassava mosaic
kind: disease
category: virus
aliases: [cassava mosaic virus, tapioca mosaic, mosaic, CMD, mosaic disease]
hosts: [{text: cassava, credit: Plant Stress Ontology}]
facts:
  description: Cassava mosaic is the most widespread virus disease of cassava in Africa and Asia.
  symptoms:
    - Leaves are patched yellow and green, twisted and small.
    - Plants are stunted.
    - Roots are few and thin.
    - Leaflets are puckered, narrow and lopsided, with a pale mosaic from the first leaves on infected cuttings.
  cause: Cassava mosaic is caused by viruses spread in cuttings and by whiteflies.
  prevention: Plant cuttings from healthy plants of a resistant variety.
  treatment:
    - Cassava mosaic has no cure, so uproot infected plants early.
    - {text: "To manage mosaic in tapioca in India, take setts only from plants with clean leaves or grow a resistant variety such as Sree Reksha. Uproot mottled plants early and hang yellow traps for whitefly. Sprays do not cure it.", conditions: [South Asia]}
relations:
  caused_by: [{text: African cassava mosaic virus, credit: Plant Stress Ontology}, {text: Indian cassava mosaic virus, credit: Plant Stress Ontology}]
  spread_by: [whitefly]
  controlled_by: [resistant varieties, sanitation]
