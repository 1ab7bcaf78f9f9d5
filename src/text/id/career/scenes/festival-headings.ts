import type { FestivalSceneId } from '../../../../sim/career/content/scenes/festivals.ts';
import type { Heading } from '../../../script.ts';

export const festivalHeadings: Record<FestivalSceneId, Heading> = {
  sekolah1: { title: 'Hari pertama Tika', invitation: 'Ada murid baru yang belum mau masuk.' },
  sekolah2: { title: 'Hari pertama sekolah', invitation: 'Tiang gerbang dipeluk orang lagi.' },
  agustusan1: { title: '17 Agustus: juara terakhir', invitation: 'Tokomu membuka lapak di arena lomba.' },
  agustusan2: { title: '17 Agustus: panjat pinang', invitation: 'Juaranya boleh memilih buku.' },
  pasarmalam1: { title: 'Pasar malam: tong setan', invitation: 'Jokinya susah tidur.' },
  pasarmalam2: { title: 'Pasar malam: putaran terakhir', invitation: 'Joki tong setan punya kabar.' },
  sumpah1: { title: 'Sumpah Pemuda: satu bahasa', invitation: 'Pembaca ikrarnya hilang.' },
  sumpah2: { title: 'Sumpah Pemuda: dua pembaca', invitation: 'Yang satu masih gemetar.' },
  laron1: { title: 'Malam laron: satu lampu', invitation: 'Bawa baskom ke pos ronda.' },
  laron2: { title: 'Malam laron: perkara baskom', invitation: 'Pak Hansip perlu bantuan.' },
  tahunbaru1: { title: 'Tahun baru: yang piket', invitation: 'Ada jagung bakar di depan puskesmas.' },
  tahunbaru2: { title: 'Tahun baru: ulang tahun', invitation: 'Ada yang belum dapat kado.' },
  takbiran1: { title: 'Malam takbiran: tiap motor', invitation: 'Mak Tonah menunggu anaknya.' },
  takbiran2: { title: 'Malam takbiran: yang di jalan', invitation: 'Ketupat Mak Tonah kebanyakan.' },
  idulfitri1: { title: 'Idulfitri: dari pintu ke pintu', invitation: 'Mari berkeliling, bermaaf-maafan.' },
  idulfitri2: { title: 'Idulfitri: pintu terakhir', invitation: 'Pak Gono memimpin rombongan.' },
};
