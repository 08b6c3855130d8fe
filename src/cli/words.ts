import { SHORTEST_OPERATOR_KEY } from "../platform/operator.ts";
import { type DataWords, ENGLISH_DATA, SPANISH_DATA } from "./data/words.ts";
import type { CliFault } from "./fault.ts";

export interface Words {
  help(defaultData: string): string;
  serving(url: string): string;
  onNetwork(url: string): string;
  publicUrl(url: string): string;
  noPublicUrl(url: string): string;
  data(folder: string): string;
  fewOpenFiles(limit: number): string;
  fault(fault: CliFault): string;
  readonly folder: DataWords;
  readonly restarted: string;
  readonly stopped: string;
}

const ENGLISH: Words = {
  help: (defaultData) => `Usage: damas [flags]
       damas COMMAND [--data DIR | --site URL]

Serves American checkers, for two people to play through a shared URL.

  --port N           the port to listen on (default 8787; 0 picks a free one)
  --host ADDRESS     the address to listen on (default 127.0.0.1; 0.0.0.0 for a LAN)
  --data DIR         the folder that keeps the matches (default ${defaultData})
  --public-url URL   the address that players use, when behind a proxy
  --no-rate-limit    lift the limits on each client's rate
  --rate-scale N     multiply those limits by N (default 1)
  --help             show this text
  --version          show the version

Commands, which work whether or not the server is running:

  backup FILE        write the data folder to one archive
  restore FILE       check an archive, and unpack it into an empty or new folder
  check              count the matches, and name damaged files (exit status 1 if there are any)
  delete ID|URL      delete a match, a tournament or a study for good

DAMAS_ENGINE_NODES=N caps the positions that the computer searches for one move.
DAMAS_SMTP_URL and DAMAS_MAIL_FROM turn email on.
DAMAS_OPERATOR_KEY turns /operator on, and is the key for --site.`,
  serving: (url) => `Damas is serving on ${url}`,
  onNetwork: (url) => `On your network: ${url}`,
  publicUrl: (url) => `Public URL: ${url}`,
  noPublicUrl: (url) =>
    `There is no --public-url, so links in mail lead to ${url}. If players use another address, set it.`,
  data: (folder) => `Data folder: ${folder}`,
  fewOpenFiles: (limit) =>
    `Only ${limit} files may be open, and each active match takes three. For a busy server, raise the hard limit (ulimit -Hn).`,
  folder: ENGLISH_DATA,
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
      case "bad_operator_key":
        return `DAMAS_OPERATOR_KEY must be set, to ${SHORTEST_OPERATOR_KEY} characters or more, in ASCII and with no spaces.`;
      case "bad_site":
        return `--site takes an address such as https://damas.example, and not ${fault.value}.`;
      case "bad_mail":
        return "Email needs both DAMAS_SMTP_URL, such as smtps://user:password@smtp.example.org, and DAMAS_MAIL_FROM, such as damas@example.org.";
      case "port_taken":
        return `Port ${fault.port} is already in use. Stop the program that has it, or choose another with --port.`;
      case "port_forbidden":
        return `This user may not listen on port ${fault.port}. Choose one above 1023 with --port.`;
      case "bad_host":
        return `Can't listen on "${fault.host}": --host must be an address of this machine.`;
      case "missing_file":
        return `${fault.command} needs the name of a file. See damas --help.`;
      case "missing_id":
        return `${fault.command} needs the id or the address of a match. See damas --help.`;
      case "bad_id":
        return `"${fault.value}" is not the id or the address of a match.`;
      case "runtime_lost":
        return `The Workers runtime stopped, and ${fault.tries} tries to start it again failed: ${fault.cause}`;
      case "runtime_failed":
        return `The Workers runtime failed: ${fault.cause}`;
      default:
        return ENGLISH_DATA.fault(fault);
    }
  },
};

const SPANISH: Words = {
  help: (defaultData) => `Uso: damas [opciones]
     damas ORDEN [--data CARPETA | --site URL]

Sirve damas inglesas, para que dos personas jueguen mediante un enlace compartido.

  --port N           el puerto en el que escucha (por defecto 8787; 0 elige uno libre)
  --host DIRECCIÓN   la dirección en la que escucha (por defecto 127.0.0.1; 0.0.0.0 para una red local)
  --data CARPETA     la carpeta que guarda las partidas (por defecto ${defaultData})
  --public-url URL   la dirección que usan los jugadores, si hay un proxy delante
  --no-rate-limit    quita los límites de frecuencia por cliente
  --rate-scale N     multiplica esos límites por N (por defecto 1)
  --help             muestra este texto
  --version          muestra la versión

Órdenes, que funcionan con el servidor en marcha o detenido:

  backup ARCHIVO     guarda una copia de seguridad de la carpeta de datos
  restore ARCHIVO    comprueba una copia y la restaura en una carpeta vacía o nueva
  check              cuenta las partidas e indica los archivos dañados (termina con 1 si los hay)
  delete ID|URL      elimina una partida para siempre

DAMAS_ENGINE_NODES=N limita las posiciones que examina la computadora en cada jugada.
DAMAS_SMTP_URL y DAMAS_MAIL_FROM activan el correo.
DAMAS_OPERATOR_KEY activa /operator, y es la clave para --site.`,
  serving: (url) => `Damas está disponible en ${url}`,
  onNetwork: (url) => `En tu red: ${url}`,
  publicUrl: (url) => `URL pública: ${url}`,
  noPublicUrl: (url) =>
    `Falta --public-url, así que los enlaces de los correos llevan a ${url}. Si los jugadores usan otra dirección, indícala.`,
  data: (folder) => `Carpeta de datos: ${folder}`,
  fewOpenFiles: (limit) =>
    `Solo se pueden abrir ${limit} archivos, y cada partida activa usa tres. Para un servidor concurrido, sube el límite duro (ulimit -Hn).`,
  folder: SPANISH_DATA,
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
      case "bad_operator_key":
        return `DAMAS_OPERATOR_KEY debe estar definida, con ${SHORTEST_OPERATOR_KEY} caracteres o más, en ASCII y sin espacios.`;
      case "bad_site":
        return `--site necesita una dirección como https://damas.example, y no ${fault.value}.`;
      case "bad_mail":
        return "El correo necesita DAMAS_SMTP_URL, como smtps://usuario:clave@smtp.example.org, y DAMAS_MAIL_FROM, como damas@example.org.";
      case "port_taken":
        return `El puerto ${fault.port} ya está en uso. Detén el programa que lo ocupa o elige otro con --port.`;
      case "port_forbidden":
        return `Este usuario no puede escuchar en el puerto ${fault.port}. Elige uno mayor que 1023 con --port.`;
      case "bad_host":
        return `No se puede escuchar en "${fault.host}": --host debe ser una dirección de esta máquina.`;
      case "missing_file":
        return `${fault.command} necesita el nombre de un archivo. Consulta damas --help.`;
      case "missing_id":
        return `${fault.command} necesita el identificador o la dirección de una partida. Consulta damas --help.`;
      case "bad_id":
        return `"${fault.value}" no es el identificador ni la dirección de una partida.`;
      case "runtime_lost":
        return `El entorno de Workers se detuvo, y fallaron ${fault.tries} intentos de reiniciarlo: ${fault.cause}`;
      case "runtime_failed":
        return `Falló el entorno de Workers: ${fault.cause}`;
      default:
        return SPANISH_DATA.fault(fault);
    }
  },
};

export const WORDS: Readonly<Record<"en" | "es", Words>> = { en: ENGLISH, es: SPANISH };
