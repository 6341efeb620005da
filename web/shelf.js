// Large tables do not fit in a tab's storage. They are written once to the browser's database, and
// the tab keeps their keys. What no tab has used for a week is removed.
//
// A text is stored in pieces, under [key, 0], [key, 1] and so on. Earlier releases stored it whole, under its key.
"use strict";

(() => {
  const week = 7 * 24 * 60 * 60 * 1000;
  const fetched = new Map();
  const unsafe = new Set(); // keys that are still being written, or could not be
  let database;
  let touchedAt = 0;

  const result = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  async function open() {
    const request = indexedDB.open("resonance");
    request.onupgradeneeded = () => ["texts", "used"].forEach((name) => request.result.createObjectStore(name));
    return result(request);
  }

  // transact calls use with the stores of texts and of their last use, and waits until that is on the disk.
  async function transact(use) {
    database ??= open();
    const transaction = (await database).transaction(["texts", "used"], "readwrite");
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const using = use(transaction.objectStore("texts"), transaction.objectStore("used"));
    await Promise.all([finished, using.catch(() => transaction.abort())]); // or half of a text might be stored
  }

  const piecesOf = (key) => IDBKeyRange.bound([key, 0], [key, Infinity]);

  async function read(texts, key) {
    const pieces = await result(texts.getAll(piecesOf(key)));
    return pieces.length ? pieces : result(texts.getAll(key));
  }

  // The browser copies what it is given there and then, so each piece waits for the one before it.
  async function write(texts, key, pieces) {
    for (const [i, piece] of pieces.entries()) await result(texts.put(piece, [key, i]));
  }

  async function removeStale(texts, used) {
    for (const key of await result(used.getAllKeys())) {
      if (Date.now() - (await result(used.get(key))) < week) continue;
      texts.delete(key);
      texts.delete(piecesOf(key));
      used.delete(key);
    }
  }

  host.shelf = {
    // fetch reads ahead what the program will ask for as it starts.
    async fetch(keys) {
      const readAll = (texts) => Promise.all(keys.map(async (key) => fetched.set(key, await read(texts, key))));
      if (keys.length) await transact(readAll).catch(() => {}); // the program says what is missing
    },

    // get returns no pieces for a text that is missing.
    get(key) {
      const pieces = fetched.get(key) ?? [];
      fetched.delete(key);
      return pieces;
    },

    put(key, pieces) {
      unsafe.add(key);
      transact((texts, used) => {
        used.put(Date.now(), key);
        return write(texts, key, pieces);
      }).then(() => unsafe.delete(key), () => {});
    },

    // holds notes that the keys are in use, and reports whether all their texts are safely stored.
    holds(keys) {
      if (Date.now() - touchedAt > week / 100) {
        touchedAt = Date.now();
        transact((texts, used) => {
          for (const key of keys) used.put(Date.now(), key);
          return removeStale(texts, used);
        }).catch(() => {});
      }
      return !keys.some((key) => unsafe.has(key));
    },
  };
})();
