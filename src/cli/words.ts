import type { CliFault } from "./fault.ts";

export interface Words {
  help(defaultData: string): string;
  serving(url: string): string;
  onNetwork(url: string): string;
  publicUrl(url: string): string;
  data(folder: string): string;
  fewOpenFiles(limit: number): string;
  fault(fault: CliFault): string;
  readonly restarted: string;
  readonly stopped: string;
}

const ENGLISH: Words = {
  help: (defaultData) => `Usage: damas [flags]

Serves American checkers, for two people to play through a shared URL.

  --port N           the port to listen on (default 8787; 0 picks a free one)
  --host ADDRESS     the address to listen on (default 127.0.0.1; 0.0.0.0 for a LAN)
  --data DIR         the folder that keeps the matches (default ${defaultData})
  --public-url URL   the address that players use, when behind a proxy
  --no-rate-limit    lift the limits on each client's rate
  --rate-scale N     multiply those limits by N (default 1)
  --help             show this text
  --version          show the version

DAMAS_ENGINE_NODES=N caps the positions that the computer searches for one move.`,
  serving: (url) => `Damas is serving on ${url}`,
  onNetwork: (url) => `On your network: ${url}`,
  publicUrl: (url) => `Public URL: ${url}`,
  data: (folder) => `Data folder: ${folder}`,
  fewOpenFiles: (limit) =>
    `Only ${limit} files may be open, and each active match takes three. For a busy server, raise the hard limit (ulimit -Hn).`,
  restarted: "The Workers runtime stopped unexpectedly and was started again.",
  stopped: "Damas has stopped.",
  fault(fault) {
    switch (fault.code) {
      case "unknown_flag":
        return `Unknown flag ${fault.flag}. See damas --help.`;
      case "missing_value":
        return `${fault.flag} needs a value. See damas --help.`;
      case "unwanted_value":
        return `${fault.flag} takes no value. See damas --help.`;
      case "bad_port":
        return `--port must be a number from 0 to 65535, not "${fault.value}".`;
      case "bad_public_url":
        return `--public-url must be an http or https address with no path, such as https://damas.example, not "${fault.value}".`;
      case "bad_rate_scale":
        return `--rate-scale must be a number above 0, not "${fault.value}".`;
      case "bad_engine_nodes":
        return `DAMAS_ENGINE_NODES must be a whole number above 0, not "${fault.value}".`;
      case "port_taken":
        return `Port ${fault.port} is already in use. Stop the program that has it, or choose another with --port.`;
      case "port_forbidden":
        return `This user may not listen on port ${fault.port}. Choose one above 1023 with --port.`;
      case "bad_host":
        return `Can't listen on "${fault.host}": --host must be an address of this machine.`;
      case "data_in_use":
        return `Another Damas server is already using the data folder ${fault.data}. Stop it, or choose another folder with --data.`;
      case "data_unwritable":
        return `Can't write to the data folder ${fault.data} (${fault.cause}). Choose another with --data.`;
      case "runtime_failed":
        return `The Workers runtime failed: ${fault.cause}`;
    }
  },
};

const SPANISH: Words = {
  help: (defaultData) => `Uso: damas [opciones]

Sirve damas inglesas, para que dos personas jueguen mediante un enlace compartido.

  --port N           el puerto en el que escucha (por defecto 8787; 0 elige uno libre)
  --host DIRECCIÓN   la dirección en la que escucha (por defecto 127.0.0.1; 0.0.0.0 para una red local)
  --data CARPETA     la carpeta que guarda las partidas (por defecto ${defaultData})
  --public-url URL   la dirección que usan los jugadores, si hay un proxy delante
  --no-rate-limit    quita los límites de frecuencia por cliente
  --rate-scale N     multiplica esos límites por N (por defecto 1)
  --help             muestra este texto
  --version          muestra la versión

DAMAS_ENGINE_NODES=N limita las posiciones que examina la computadora en cada jugada.`,
  serving: (url) => `Damas está disponible en ${url}`,
  onNetwork: (url) => `En tu red: ${url}`,
  publicUrl: (url) => `URL pública: ${url}`,
  data: (folder) => `Carpeta de datos: ${folder}`,
  fewOpenFiles: (limit) =>
    `Solo se pueden abrir ${limit} archivos, y cada partida activa usa tres. Para un servidor concurrido, sube el límite duro (ulimit -Hn).`,
  restarted: "El entorno de Workers se detuvo de forma inesperada y se ha vuelto a iniciar.",
  stopped: "Damas se ha detenido.",
  fault(fault) {
    switch (fault.code) {
      case "unknown_flag":
        return `Opción desconocida: ${fault.flag}. Consulta damas --help.`;
      case "missing_value":
        return `${fault.flag} necesita un valor. Consulta damas --help.`;
      case "unwanted_value":
        return `${fault.flag} no lleva valor. Consulta damas --help.`;
      case "bad_port":
        return `--port debe ser un número de 0 a 65535, no "${fault.value}".`;
      case "bad_public_url":
        return `--public-url debe ser una dirección http o https sin ruta, como https://damas.example, no "${fault.value}".`;
      case "bad_rate_scale":
        return `--rate-scale debe ser un número mayor que 0, no "${fault.value}".`;
      case "bad_engine_nodes":
        return `DAMAS_ENGINE_NODES debe ser un número entero mayor que 0, no "${fault.value}".`;
      case "port_taken":
        return `El puerto ${fault.port} ya está en uso. Detén el programa que lo ocupa o elige otro con --port.`;
      case "port_forbidden":
        return `Este usuario no puede escuchar en el puerto ${fault.port}. Elige uno mayor que 1023 con --port.`;
      case "bad_host":
        return `No se puede escuchar en "${fault.host}": --host debe ser una dirección de esta máquina.`;
      case "data_in_use":
        return `Otro servidor de Damas ya usa la carpeta de datos ${fault.data}. Detenlo o elige otra carpeta con --data.`;
      case "data_unwritable":
        return `No se puede escribir en la carpeta de datos ${fault.data} (${fault.cause}). Elige otra con --data.`;
      case "runtime_failed":
        return `Falló el entorno de Workers: ${fault.cause}`;
    }
  },
};

export const WORDS: Readonly<Record<"en" | "es", Words>> = { en: ENGLISH, es: SPANISH };
