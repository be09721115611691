name: food preserving
kind: practice
category: post-harvest
aliases: [canning, home canning]
facts:
  description: Water-bath canning is safe only for acid foods such as most fruit, jam and pickles. Vegetables, beans and meat must be pressure canned to a tested recipe to prevent botulism.
  storage:
    - Home-canned food is best used within a year, stored cool and dark with the rings off. Throw away, without tasting, any jar that is unsealed, bulging, spurting, mouldy or smells wrong.
    - If a canning jar has not sealed after 12–24 hours, refrigerate it and eat it within a few days, freeze the contents, or reprocess it with a new lid within 24 hours.
    - To freeze garden vegetables, blanch them in boiling water for 2–3 minutes, chill in iced water, drain and bag. Berries, peppers, onions and tomatoes need no blanching. Use within 8–12 months.
    - For quick refrigerator pickles, cover sliced vegetables with equal parts 5% vinegar and water, boiled with salt and spices. Keep them in the fridge and eat within a month; they are not safe on a shelf.
  toxicity: Do not store fresh garlic or herbs in oil at room temperature, as botulism can develop. Refrigerate the mixture and use it within four days, or freeze it.
  uses: With a glut of garden produce, freeze, dry or pickle what you can the same day, and give the rest to neighbours or a food bank. Keep picking, or the plants stop cropping, and sow smaller, staggered batches next year.
