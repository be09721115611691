name: amirtha karaisal
kind: input
category: amendment
aliases: [amirtakaraisal, amudha karaisal, amrit jal, amrut jal]
facts:
  description: Amirtha karaisal is a quick fermented liquid manure. The materials are 10 kg fresh cow dung, 10 litres cow urine, 1 kg jaggery and 100 litres water. Stir them together, cover and leave in shade for 24 hours.
  uses: To use amirtha karaisal, let it into the irrigation channel every week or two, or strain it, thin it with ten parts of water and sprinkle it on the crop. The brew feeds soil life but does not replace manure.
