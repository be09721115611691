name: coccidiosis
kind: disease
category: protozoan
aliases: [cocci, coccidia]
hosts: [chicken, turkey, quail, goat, sheep, cattle, rabbit, buffalo, pig, alpaca, llama, pheasant, guinea fowl, duck, goose]
facts:
  description: Coccidiosis is a gut infection of young birds and animals kept on damp, soiled bedding.
  symptoms:
    - Chicks or other young stock have bloody or watery droppings.
    - The animals stand hunched and fluffed up, look pale and stop eating.
    - The animals grow poorly, and some die within days.
    - Bloody droppings in chicks of 3–8 weeks that stand hunched, pale and fluffed up are most likely coccidiosis. Start amprolium in the drinking water for the whole group that day, following the label, and replace wet litter.
  cause: Coccidiosis is caused by Eimeria parasites swallowed from droppings, and each kind of animal has its own species.
  prevention: To prevent coccidiosis, keep litter dry and drinkers clean and avoid crowding; for chicks use either a vaccine or a medicated starter feed.
  treatment: Get an anticoccidial medicine from a vet the same day, change the bedding and keep the sick warm and drinking.
  life_cycle:
    - An infected animal passes egg-like oocysts into the litter in its droppings.
    - The oocysts become infective in 1–2 days or more in warm, damp litter.
    - Another animal swallows the oocysts.
    - The parasites invade the gut lining and multiply.
    - New oocysts form in the gut, in about a week in chickens and 2–3 weeks in calves and lambs.
  toxicity: Coccidia keep to one kind of animal, so chickens cannot give coccidiosis to people, dogs, goats or rabbits, or catch it from them. It spreads readily among young animals of the same species.
relations:
  caused_by: [Eimeria]
