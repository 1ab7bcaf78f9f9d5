import type { RareTitleId } from '../../../../sim/career/content/titles.ts';

export const rareOpeningLines: Record<RareTitleId, string> = {
  laGaligo:
    '…maka rebahlah pohon Welenreng, menjelma perahu emas. Tujuh malam Sawerigading tak memejam, haluannya ke negeri We Cudai. (Awal kisah ada di rumah lain. Sampaikan salam penyalin.)',
  hangTuah:
    'Alkisah, maka kelihatanlah tujuh buah perahu lanun di kuala, dan budak Melaka itu lima orang jua. Maka kata Tuah, “Takutkah engkau, Jebat?” Maka sahut Jebat, “Selagi kita sepihak, tiada.”',
  panji:
    'Tersebutlah di Daha, peraduan sang putri didapati kosong, dan potongan rambutnya tertinggal di bantal. Maka Raden Panji menukar nama lalu berjalan. Pada hari itu juga muncul seorang kesatria baru.',
  calonArang:
    'Tiada seorang pun di Girah berani meminang Ratna Manggali. Maka ibunya menyisir rambut anak itu sampai tertidur, mengurai rambutnya sendiri, dan berjalan ke kuburan. Anjing-anjing berhenti menyalak.',
  sriTanjung:
    'Inilah kidung bagi yang tak dipercaya. “Jika darahku anyir, Kakang, benarlah kata raja. Jika harum, jangan terlalu lama menyesal.” Lalu ia sendiri yang menyibakkan rambutnya.',
  kancil:
    'Pada suatu hari, Kancil lapar, dan jambunya ada di seberang. “Hai, Buaya! Raja mau kenduri, kalian harus dihitung!” “Kami dapat apa?” “Dapat nomor,” kata Kancil. Buaya pun berebut antre.',
  moonSongs:
    'Tembang pertama, dilagukan emban sambil menimang. Bulan bundar di pucuk beringin, gasing dan dakon masuk ke peti. Tidurlah, Den, tidurlah, angin; main di latar esok lagi.',
  kabayan:
    '“Kabayan! Matahari sudah tinggi!” “Biar saja, Abah, dia mah berangkatnya duluan.” “Bangun, cangkul sawah!” “Memang sawahnya mau ke mana?” “Ya tidak ke mana-mana!” “Tah, geuning.”',
  seaLaw:
    'Inilah pasal pertama, perihal sewa muatan. Makin jauh negerinya, makin besar sewanya, dihitung dari tiap seratus. Sepakatilah selagi tali masih terikat; di tengah laut semua orang lain ingatannya.',
  palaceKitchen:
    'Hidangan pertama, untuk santap ringan Sinuhun. Ambil ayam empat puluh ekor, kelapa sepikul, ketumbar segantang. Tumbuk sejak beduk subuh. Cukup untuk satu orang.',
  herbal:
    'Semoga tiada aral. Sang empu duduk hening, lalu datanglah Beringin, menunduk. “Hamba Beringin. Daun hamba sejuk. Tanamlah hamba di tempat lapang, dan petik seperlunya; hamba tak ke mana-mana.”',
  minersSongs:
    'Turun berdua belas, naik bersebelas; rantai kami ringan, siapa yang mau? Mandor memanggil nomormu, Kawan. Kami yang ingat namamu. (Di sini diam dua ketukan. Bagian itu ada yang mengisi.)',
};
