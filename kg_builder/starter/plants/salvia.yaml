name: salvia
kind: plant
category: flower
aliases: [ornamental sage]
facts:
  description: Salvias are ornamental sages with spikes of blue, purple, red or pink flowers that attract bees and hummingbirds and are seldom eaten by deer.
  planting_method: To grow salvias, plant them in full sun and well-drained soil, water until established and feed little. Cut off spent spikes for repeat flowers. Leave the old stems over winter and cut back in spring; many shrubby and bedding kinds are not hardy.
  symptoms: White powdery spots on salvia are mildew, while fine pale speckling is from leafhoppers or mites. Cut back affected growth, improve airflow and water at the base.
  pruning: Shear hardy border salvias by about half after their first flush, and they bloom again. Cut shrubby kinds back in spring, once new shoots show, and not in autumn.
  propagation: Propagate salvias from 8–10 cm non-flowering tips in late spring or late summer, rooted in gritty mix in about three weeks. Keep cuttings of tender kinds indoors over winter.
