name: potato leafroll
kind: disease
category: virus
aliases: [PLRV, potato leaf roll virus, leaf roll, leaf curl]
hosts: [{text: potato, credit: Plant Stress Ontology}]
facts:
  description: Potato leafroll is a virus disease that builds up in saved seed potatoes and cuts yield.
  symptoms:
    - Leaves roll upwards and feel stiff and leathery, rattling when shaken.
    - Plants are stunted, upright and pale.
    - Tubers are small and may have brown netting inside.
    - Plants infected in the current season show rolling and yellowing of the top leaves first, often with pink or purple margins.
    - Plants grown from infected tubers roll their lower leaves first, and cut tubers may show dead strands (net necrosis) at the stem end.
  cause: Potato leafroll is caused by a virus carried in seed tubers and spread by aphids.
  prevention: Plant certified seed potatoes and remove volunteers.
  treatment: Leafroll has no cure, so dig out infected plants with their tubers.
relations:
  caused_by: [{text: Potato leafroll virus, credit: Plant Stress Ontology}]
  spread_by: [aphid]
  controlled_by: [sanitation, resistant varieties]
