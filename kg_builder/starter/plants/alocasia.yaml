name: alocasia
kind: plant
category: houseplant
scientific_name: Alocasia
facts:
  description: Alocasias need bright, indirect light, warmth, humidity and an airy mix kept just moist. Plants may lose all their leaves in winter and regrow if the corm is firm. Check often for spider mites, and keep them from pets.
  symptoms: An alocasia often drops an old leaf as it makes a new one. Several yellowing at once mean wet roots, cold or spider mites. If all the leaves die but the corm is firm, keep it warm and barely moist and it will resprout.
  planting_method: To grow alocasia indoors, give it bright, indirect light, 18–27 °C, humid air and a chunky mix, and water when the top 3–5 cm is dry. Keep it from pets, as chewing it burns the mouth.
  propagation: Alocasia cannot be grown from a leaf. Divide off offsets, or collect the small corms when repotting and sprout them, tip upward, in damp moss in a warm, covered tub over 3–8 weeks.
  toxicity: Alocasia is poisonous to cats, dogs and children. Its calcium oxalate crystals cause instant mouth pain, drooling and swelling. Rinse the mouth, and get help at once if swallowing or breathing is difficult.
