import type { DataFault } from "../fault.ts";

/** What the command says of a data folder. */
export interface DataWords {
  backedUp(matches: number, file: string): string;
  restored(matches: number, data: string): string;
  checked(matches: number, data: string): string;
  otherObjects(counts: string): string;
  damaged(file: string): string;
  leftOut(file: string): string;
  later(file: string): string;
  deleted(id: string): string;
  missing(what: string): string;
  unnamed(count: number): string;
  progress(done: number, all: number): string;
  fault(fault: DataFault): string;
  readonly sound: string;
  readonly unsettled: string;
}

const matches = (count: number): string => (count === 1 ? "1 match" : `${count} matches`);
const partidas = (count: number): string => (count === 1 ? "1 partida" : `${count} partidas`);

export const ENGLISH_DATA: DataWords = {
  backedUp: (count, file) => `Backed up ${matches(count)} to ${file}`,
  restored: (count, data) => `Restored ${matches(count)} into ${data}`,
  checked: (count, data) => `${matches(count)} in ${data}`,
  otherObjects: (counts) => `Other objects: ${counts}`,
  damaged: (file) => `Damaged: ${file}`,
  leftOut: (file) => `Damaged, and left out of the backup: ${file}`,
  later: (file) => `In a later format than this release reads: ${file}`,
  deleted: (id) => `Deleted ${id}. Earlier backups still hold it.`,
  sound: "No file is damaged.",
  missing: (what) => `Listed, but empty or missing: ${what}`,
  unnamed: (count) => `Files that nothing else names were left out: ${count}.`,
  progress: (done, all) => `Step ${done} of ${all}`,
  unsettled:
    "The folder never stood still. The backup has every move made before it began, but may lack part of a rematch or a result made meanwhile.",
  fault(fault) {
    switch (fault.code) {
      case "data_in_use":
        return `Another Damas server is already using the data folder ${fault.data}. Stop it, or choose another folder with --data.`;
      case "data_unwritable":
        return `Can't write to the data folder ${fault.data} (${fault.cause}). Choose another with --data.`;
      case "data_unreadable":
        return `Can't read the data folder ${fault.data} (${fault.cause}).`;
      case "no_data":
        return `There is no Damas data in ${fault.data}, or this user can't read it. Name the folder with --data.`;
      case "data_not_empty":
        return `${fault.data} is not empty, and a restore never overwrites. Choose an empty or new folder with --data.`;
      case "later_format":
        return `${fault.path} is from a later release of Damas: it has ${fault.kind} in format ${fault.format}, and this release reads up to ${fault.latest}. Upgrade Damas, or restore an earlier backup.`;
      case "site_refuses":
        return `${fault.site} refuses this DAMAS_OPERATOR_KEY, or has had too many wrong ones in the last 15 minutes.`;
      case "site_has_no_operator":
        return `${fault.site} has no operator's key set, or isn't Damas 1.1 or later.`;
      case "site_in_use":
        return `${fault.site} is in use: it has a match, a tournament or a study. A restore never overwrites. Nothing was restored.`;
      case "site_failed":
        return `${fault.site} gave no answer (${fault.cause}). Check the address. The same command goes on from where it stopped, after midnight UTC if its quota is spent.`;
      case "not_a_file":
        return `${fault.file} is not a file.`;
      case "backup_failed":
        return `No backup was written to ${fault.file} (${fault.cause}).`;
      case "bad_archive":
        return `${fault.file} is cut off, damaged or not a Damas backup (${fault.cause}). Nothing was restored.`;
      case "no_such_id":
        return `Nothing in ${fault.data} has the id ${fault.id}.`;
      case "server_silent":
        return `The server that is using ${fault.data} didn't answer. Stop it, and run this command again.`;
    }
  },
};

export const SPANISH_DATA: DataWords = {
  backedUp: (count, file) => `Copia de seguridad de ${partidas(count)} guardada en ${file}`,
  restored: (count, data) => `Copia de seguridad de ${partidas(count)} restaurada en ${data}`,
  checked: (count, data) => `${partidas(count)} en ${data}`,
  otherObjects: (counts) => `Otros objetos: ${counts}`,
  damaged: (file) => `Dañado: ${file}`,
  leftOut: (file) => `Dañado, y excluido de la copia: ${file}`,
  later: (file) => `En un formato posterior al que lee esta versión: ${file}`,
  deleted: (id) => `Se ha eliminado ${id}. Sigue en las copias de seguridad anteriores.`,
  sound: "No hay archivos dañados.",
  missing: (what) => `Consta, pero está vacío o falta: ${what}`,
  unnamed: (count) => `Se omitieron archivos que nada más nombra: ${count}.`,
  progress: (done, all) => `Paso ${done} de ${all}`,
  unsettled:
    "La carpeta no dejó de cambiar. La copia tiene todas las jugadas anteriores a su inicio, pero puede faltarle parte de una revancha o de un resultado posterior.",
  fault(fault) {
    switch (fault.code) {
      case "data_in_use":
        return `Otro servidor de Damas ya usa la carpeta de datos ${fault.data}. Detenlo o elige otra carpeta con --data.`;
      case "data_unwritable":
        return `No se puede escribir en la carpeta de datos ${fault.data} (${fault.cause}). Elige otra con --data.`;
      case "data_unreadable":
        return `No se puede leer la carpeta de datos ${fault.data} (${fault.cause}).`;
      case "no_data":
        return `No hay datos de Damas en ${fault.data}, o este usuario no puede leerlos. Indica la carpeta con --data.`;
      case "data_not_empty":
        return `La carpeta ${fault.data} no está vacía, y restaurar nunca sobrescribe. Elige una vacía o nueva con --data.`;
      case "later_format":
        return `${fault.path} es de una versión posterior de Damas: tiene ${fault.kind} en el formato ${fault.format}, y esta versión lee hasta el ${fault.latest}. Actualiza Damas o restaura una copia anterior.`;
      case "site_refuses":
        return `${fault.site} rechaza esta DAMAS_OPERATOR_KEY, o ha recibido demasiadas erróneas en los últimos 15 minutos.`;
      case "site_has_no_operator":
        return `${fault.site} no tiene clave de administración, o no es Damas 1.1 o posterior.`;
      case "site_in_use":
        return `${fault.site} está en uso: tiene alguna partida, torneo o estudio. Restaurar nunca sobrescribe. No se ha restaurado nada.`;
      case "site_failed":
        return `${fault.site} no respondió (${fault.cause}). Comprueba la dirección. La misma orden continúa donde se quedó, tras la medianoche UTC si agotó su cuota.`;
      case "not_a_file":
        return `${fault.file} no es un archivo.`;
      case "backup_failed":
        return `No se ha guardado la copia de seguridad en ${fault.file} (${fault.cause}).`;
      case "bad_archive":
        return `${fault.file} está incompleto, está dañado o no es una copia de Damas (${fault.cause}). No se ha restaurado nada.`;
      case "no_such_id":
        return `No hay nada en ${fault.data} con el identificador ${fault.id}.`;
      case "server_silent":
        return `El servidor que usa ${fault.data} no ha respondido. Detenlo y repite esta orden.`;
    }
  },
};
