name: croton
kind: plant
category: houseplant
scientific_name: Codiaeum variegatum
facts:
  description: Croton is a poisonous foliage plant that needs several hours of sun to keep its colours, and warmth above 15 °C (60 °F).
  symptoms: Limp, soggy croton leaves in wet soil mean overwatering or a chill; in dry soil they mean thirst. Water when the top 2–3 cm (1 in) is dry. Crotons drop leaves after a move, then regrow.
  propagation: Cut a bare, leggy croton back by a third in spring, and root the 10 cm tips in warm, moist mix under a bag. Wear gloves, as the sap irritates skin and the plant is poisonous to pets.
