name: creep feed
kind: input
category: feedstuff
aliases: [calf starter]
facts:
  description: Creep feed or starter is a tasty feed of about 18–22% protein, put where suckling young can reach it but their mothers cannot. Offered from one or two weeks old, it speeds growth and eases weaning.
