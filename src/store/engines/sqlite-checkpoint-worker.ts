import { workerData } from "node:worker_threads";
import Database from "better-sqlite3";

const database = new Database(workerData, { fileMustExist: true });
database.pragma("fullfsync = on");
database.pragma("wal_checkpoint(passive)");
database.close();
